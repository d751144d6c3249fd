--# Dropping objects and making them again. SCHEMA is the edition's schema, and MIGRATE the
--# directory above this one.
@include {{MIGRATE}}/objects/types.sql
@include {{MIGRATE}}/objects/attributes.sql
@include {{MIGRATE}}/objects/dependents.sql
@include {{MIGRATE}}/objects/steps.sql
@include {{MIGRATE}}/objects/locks.sql
@include {{MIGRATE}}/kinds/column.sql
@include {{MIGRATE}}/kinds/constraint.sql
@include {{MIGRATE}}/kinds/default.sql
@include {{MIGRATE}}/kinds/domain_constraint.sql
@include {{MIGRATE}}/kinds/index.sql
@include {{MIGRATE}}/kinds/policy.sql
@include {{MIGRATE}}/kinds/publication.sql
@include {{MIGRATE}}/kinds/routine.sql
@include {{MIGRATE}}/kinds/rule.sql
@include {{MIGRATE}}/kinds/sequence.sql
@include {{MIGRATE}}/kinds/statistics.sql
@include {{MIGRATE}}/kinds/trigger.sql
@include {{MIGRATE}}/kinds/view.sql
