consumers:
  clock:
    table: address
    every_change: true
    sql: INSERT INTO delay SELECT extract(epoch FROM clock_timestamp() - at) FROM changes
