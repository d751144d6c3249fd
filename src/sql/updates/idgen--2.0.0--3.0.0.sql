\echo Use "ALTER EXTENSION idgen UPDATE" to load this file. \quit
