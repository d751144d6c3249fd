--# The server itself refuses a foreign key from a key type to its twin.
SELECT child.name,
       format('It is %s, and constraint %I makes it refer to %s, which is %s.',
              child.type, f.conname, parent.name, parent.type),
       'Give both columns one type, or a client gets two texts for one id, and finds no match.'
FROM foreign_keys f
JOIN columns child ON (child.relation, child.attnum) = (f.child_relation, f.child)
JOIN columns parent ON (parent.relation, parent.attnum) = (f.parent_relation, f.parent)
WHERE child.output <> parent.output AND parent.is_key
