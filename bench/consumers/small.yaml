consumers:
  events:
    table: address
    batch_size: 1
    sql: INSERT INTO address_event SELECT op, (rn).code, (ro).name, (rn).name FROM changes
