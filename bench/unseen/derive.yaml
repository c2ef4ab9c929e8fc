consumers:
  search:
    table: item
    derive:
      into: item_search
      columns:
        account: {lookup: account, match: {id: account_id}, take: name}
        subject: {from: subject, normalize: [squeeze, lower, unaccent]}
