<?php

declare(strict_types=1);

namespace App\Models;

use Illuminate\Database\Eloquent\Model;

/** Native columns are strings. Leave $incrementing on, so that Eloquent reads a new id back. */
class Key extends Model
{
    public $timestamps = false;
    protected $primaryKey = 'tsid';
    protected $keyType = 'string';
    protected $casts = ['ulid' => Ulid::class];
}
