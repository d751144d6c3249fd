--# One rule of idgen_check(). The file check/PROBLEM.sql selects its object, detail and hint.
UNION SELECT '{{PROBLEM}}', * FROM (
@include install/check/{{PROBLEM}}.sql
) AS {{PROBLEM}}
