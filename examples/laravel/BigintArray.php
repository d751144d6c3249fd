<?php

declare(strict_types=1);

namespace App\Models;

use Illuminate\Contracts\Database\Eloquent\CastsAttributes;

/** Between a bigint[] column and a list of ints. */
class BigintArray implements CastsAttributes
{
    /** @return list<int> */
    public function get(mixed $model, string $key, mixed $value, array $attributes): array
    {
        return json_decode(strtr($value, '{}', '[]'), flags: JSON_THROW_ON_ERROR);
    }

    public function set(mixed $model, string $key, mixed $value, array $attributes): string
    {
        return '{' . implode(',', $value) . '}';
    }
}
