--# A cast from FROM to TO. None is implicit, since that would change what users' queries mean.
CREATE CAST ({{FROM}} AS {{TO}}) {{HOW}} AS ASSIGNMENT;
COMMENT ON CAST ({{FROM}} AS {{TO}}) IS '{{ABOUT}}';
