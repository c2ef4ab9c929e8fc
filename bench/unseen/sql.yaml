consumers:
  events:
    table: item
    sql: INSERT INTO item_event SELECT op, (rn).id, (rn).stage, (rn).subject FROM changes
