--# Draws a position of GENERATOR. Tests that it is in the clock's tick, and that its counter has
--# not overflowed into the gap.
        nextval('@schema@.idgen_{{GENERATOR}}_pos') >> 12
        = ({{MICROSECONDS}} / 1000 - {{EPOCH}}) << {{GAP_BITS}}
