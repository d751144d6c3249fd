--# The migration, in both editions. README.md explains it. HOME is the edition's schema, SCHEMA
--# that of its helpers, and MIGRATE this directory. objects/all.sql must have come before.
--#
--# With the settings of PRINTING, what the server prints reads back the same in any session.
@set STYLES="SET DateStyle = ISO SET IntervalStyle = postgres SET extra_float_digits = 3"
@set PRINTING="{{STYLES}} SET TimeZone = UTC SET quote_all_identifiers = off SET jit = off"
@include {{MIGRATE}}/types.sql
@include {{MIGRATE}}/running.sql
@include {{MIGRATE}}/request.sql
@include {{MIGRATE}}/names.sql
@include {{MIGRATE}}/columns.sql
@include {{MIGRATE}}/defaults.sql
@include {{MIGRATE}}/renumbering.sql
@include {{MIGRATE}}/offline.sql
@include {{MIGRATE}}/online/types.sql
@include {{MIGRATE}}/online/state.sql
@include {{MIGRATE}}/online/table.sql
@include {{MIGRATE}}/online/rows.sql
@include {{MIGRATE}}/online/exchange.sql
@include {{MIGRATE}}/online/waiting.sql
@include {{MIGRATE}}/online/copying.sql
@include {{MIGRATE}}/online/finishing.sql
@include {{MIGRATE}}/online/step.sql
@include {{MIGRATE}}/checks/columns.sql
@include {{MIGRATE}}/checks/values.sql
@include {{MIGRATE}}/checks/objects.sql
@include {{MIGRATE}}/checks/types.sql
@include {{MIGRATE}}/checks/extensions.sql
@include {{MIGRATE}}/doubts/flow.sql
@include {{MIGRATE}}/doubts/functions.sql
@include {{MIGRATE}}/doubts/expressions.sql
@include {{MIGRATE}}/doubts/referrers.sql
@include {{MIGRATE}}/doubts/doubts.sql
@include {{MIGRATE}}/notes.sql
@include {{MIGRATE}}/plan.sql
@include {{MIGRATE}}/calls.sql

