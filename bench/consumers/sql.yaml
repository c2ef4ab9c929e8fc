consumers:
  events:
    table: address
    sql: INSERT INTO address_event SELECT op, (rn).code, (ro).name, (rn).name FROM changes
