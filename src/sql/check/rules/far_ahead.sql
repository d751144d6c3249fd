SELECT generator::text,
       format('It is %s ahead of the clock.', justify_hours(date_trunc('second', ahead))),
       'Waiting for the clock to catch up is safe. idgen_reset() goes back at once, when the rows '
       'with such ids have been given new keys.'
FROM status WHERE ahead > interval '10 seconds' + 2 * tick
