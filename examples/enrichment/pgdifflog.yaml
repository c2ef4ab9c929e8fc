jobs:
  enrich:
    loads:
      - table: holding # with no from, the rules read its own rows
        mode: update
        where: feed = @feed
        columns:
          industry: {lookup: issuer, match: {code: issuer_code}, take: industry, missing: keep}
          sector: {lookup: industry, match: {name: industry}, take: sector, missing: set_null} # a later phase
          exposure: {sql: quantity * price}
