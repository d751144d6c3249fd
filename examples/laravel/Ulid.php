<?php

declare(strict_types=1);

namespace App\Models;

use Illuminate\Contracts\Database\Eloquent\CastsInboundAttributes;

/**
 * Laravel makes ULIDs in lower case, and a ulid column returns them in upper case. Eager loading
 * pairs models by comparing strings, so without this cast it finds nothing for a new model.
 */
class Ulid implements CastsInboundAttributes
{
    public function set(mixed $model, string $key, mixed $value, array $attributes): ?string
    {
        return $value === null ? null : strtoupper((string) $value);
    }
}
