--# Partitions, polling and the check of plain columns, in both editions. TABLES is this directory.
--# The migration must have come before.
@include {{TABLES}}/sources.sql
@include {{TABLES}}/formats.sql
@include {{TABLES}}/partitions.sql
@include {{TABLES}}/periods.sql
@include {{TABLES}}/create_partitions.sql
@include {{TABLES}}/drop_partitions.sql
@include {{TABLES}}/parent_objects.sql
@include {{TABLES}}/partition_table.sql
@include {{TABLES}}/poll.sql
@include {{TABLES}}/problems.sql

