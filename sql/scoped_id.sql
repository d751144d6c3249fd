\pset format unaligned
\pset tuples_only on
SET TimeZone = UTC;
SET DateStyle = ISO;

SELECT id, id <@ '/org/a', '/' @> id FROM unnest(ARRAY[
    '/org/ab', '/org/a-b', ' /org/a/t/1/ ', '/org/a', '/', '/Org/a', '/org/a_%']::scoped_id[]) id
ORDER BY id;

SELECT scoped_id_scope(id), scoped_id_scope(id, 1), scoped_id_kind(id), scoped_id_slug(id),
       scoped_id_depth(id), scoped_id_get(id, 'dir'), scoped_id_get(id, 'a')
FROM unnest('{/,/dir/a,/dir/a/dir/b/file/2022-annual-tourney}'::scoped_id[]) id;
SELECT scoped_id_child('/', 'org', 'Ünï'), scoped_id_child('/org/a', 't', '...');

SELECT error_of(format('%L::scoped_id', id)) FROM unnest(ARRAY[
    '/org/a/t', 'org/a', '/org//a', '//', '/org/..', '/org/a b', U&'/é/a\00A0b', U&'/org/a\200Bb']) id;
SELECT length(('/a/' || repeat('b', 1997) || '/')::scoped_id::text),
       left(error_of($$ ('/a/' || repeat('b', 1998))::scoped_id $$), 5),
       left(error_of($$ scoped_id_child('/a/b', 'c', repeat('d', 1994)) $$), 5);
SELECT error_of($$ scoped_id_child('/org/a', 'user', 'x/role/admin') $$);
SELECT error_of($$ scoped_id_child('/org/a', '', 'x') $$);

SELECT idgen_slugify(title) FROM unnest(ARRAY[
    '2022 Annual Tourney', '  Bob''s C++ / under_score!  ', U&'CAFE\0301', 'Привет, Мир',
    '東京 2020', 'हिन्दी भाषा', 'I ❤️ SQL']) title;
SELECT error_of($$ idgen_slugify(' -- ') $$);
