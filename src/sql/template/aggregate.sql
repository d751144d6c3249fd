--# The aggregate NAME, min or max. With SORTOP the planner can answer it from an index.
@include template/internal.sql ARGS="{{KEY}}, {{KEY}}" RESULT={{KEY}} ROLE="step of {{NAME}}"
CREATE AGGREGATE {{NAME}}({{KEY}}) (
    SFUNC = {{KEY}}_{{VERB}}, COMBINEFUNC = {{KEY}}_{{VERB}}, STYPE = {{KEY}},
    SORTOP = OPERATOR(pg_catalog.{{OP}}), PARALLEL = SAFE
);
COMMENT ON AGGREGATE {{NAME}}({{KEY}}) IS 'the {{MEANING}} {{KEY}}';
