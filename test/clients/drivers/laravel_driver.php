<?php

// Usage: laravel_driver.php [new_id|eager recipe|default]

declare(strict_types=1);

use App\Models\Key;
use App\Models\User;
use Illuminate\Database\Capsule\Manager;
use Illuminate\Database\Eloquent\Model;

require 'Illuminate/Database/autoload.php';
foreach (glob(__DIR__ . '/../../../examples/laravel/*.php') as $file) {
    require $file;
}

class DefaultKey extends Model
{
    public $timestamps = false;
    protected $table = 'keys';
    protected $primaryKey = 'tsid';
}

class Note extends Model
{
}

/** Counts the notes that eager loading finds for a new model, given a ULID as Laravel makes it. */
function eager(Model $key): int
{
    $key::resolveRelationUsing('notes', fn (Model $of) => $of->hasMany(Note::class, 'ulid', 'ulid'));
    $key->forceFill(['ulid' => '01jgfjjz00000000000000000a'])->save();
    return $key->load('notes')->notes->count();
}

function answer(string $request, string ...$values): array
{
    if ($request === 'keys') {
        $row = array_combine(explode(',', getenv('KEY_COLUMNS')), $values);
        Key::forceCreate($row);
        return Key::where($row)->firstOrFail()->only(array_keys($row));
    }
    $ids = array_map('intval', $values);
    $users = match ($request) {
        'add' => collect([User::create(['friends' => $ids])]),
        'find' => User::withId($values[0])->get(),
        'list' => User::list($ids)->get(),
        'page' => User::page($ids[0], 2)->get(),
        'since' => User::since(new DateTimeImmutable($values[0]))->get(),
    };
    return $users->map(fn (User $user) => "$user->id:" . implode(',', $user->friends))->all();
}

$manager = new Manager();
$manager->addConnection([
    'driver' => 'pgsql',
    'database' => getenv('PGDATABASE'),
    'schema' => ['public', 'idgen'],
]);
$manager->bootEloquent();

if ($argc > 1) {
    $key = $argv[2] === 'recipe' ? new Key() : new DefaultKey();
    echo $argv[1] === 'eager' ? eager($key) : $key::create()->getKey();
    exit;
}
while (($line = fgets(STDIN)) !== false) {
    echo implode(' ', answer(...explode("\t", rtrim($line, "\n")))), "\n";
}
