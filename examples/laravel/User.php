<?php

declare(strict_types=1);

namespace App\Models;

use DateTimeInterface;
use Illuminate\Database\Eloquent\Builder;
use Illuminate\Database\Eloquent\Model;

/** A bigint key needs no settings: Eloquent reads the new id back as an int. */
class User extends Model
{
    public $timestamps = false;
    protected $fillable = ['friends'];
    protected $casts = ['friends' => BigintArray::class];

    /** A bad id finds nothing, so withId($text)->firstOrFail() answers 404. */
    public function scopeWithId(Builder $query, string $text): Builder
    {
        $id = filter_var($text, FILTER_VALIDATE_INT);
        return $query->whereKey($id === false ? [] : $id);
    }

    /** @param list<int> $ids */
    public function scopeList(Builder $query, array $ids): Builder
    {
        return $query->whereKey($ids)->orderBy('id');
    }

    public function scopePage(Builder $query, int $after, int $size): Builder
    {
        return $query->where('id', '>', $after)->orderBy('id')->limit($size);
    }

    /** Laravel would bind the time without its zone and its fraction of a second. */
    public function scopeSince(Builder $query, DateTimeInterface $time): Builder
    {
        $text = $time->format(DATE_RFC3339_EXTENDED);
        return $query->whereRaw('id >= tsid_min(?)', [$text])->orderBy('id');
    }
}
