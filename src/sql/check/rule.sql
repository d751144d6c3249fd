--# One rule of idgen_check(). The file rules/PROBLEM.sql selects its object, detail and hint.
UNION SELECT '{{PROBLEM}}', * FROM (
@include {{RULES}}/rules/{{PROBLEM}}.sql
) AS {{PROBLEM}}
