--# The five ordering operators of LEFT and RIGHT, numbered as btree and BRIN both number them.
@set ORDERING={{MARK|}}{{ORDER_MARK|}}
    OPERATOR 1 pg_catalog.{{ORDERING}}<{{ORDERING}} ({{LEFT}}, {{RIGHT}}),
    OPERATOR 2 pg_catalog.{{ORDERING}}<={{ORDERING}} ({{LEFT}}, {{RIGHT}}),
    OPERATOR 3 pg_catalog.{{MARK|}}={{MARK|}} ({{LEFT}}, {{RIGHT}}),
    OPERATOR 4 pg_catalog.{{ORDERING}}>={{ORDERING}} ({{LEFT}}, {{RIGHT}}),
    OPERATOR 5 pg_catalog.{{ORDERING}}>{{ORDERING}} ({{LEFT}}, {{RIGHT}}),
