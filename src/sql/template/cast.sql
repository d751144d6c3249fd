--# A cast from FROM to TO. None is implicit, since that would change what users' queries mean.
--# CONTEXT is empty for a cast that is explicit only.
CREATE CAST ({{FROM}} AS {{TO}}) {{HOW}} {{CONTEXT}};
COMMENT ON CAST ({{FROM}} AS {{TO}}) IS '{{ABOUT}}';
