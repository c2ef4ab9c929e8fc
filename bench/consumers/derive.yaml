consumers:
  search:
    table: address
    when_changed: [name]
    derive:
      into: address_search
      columns:
        name_norm: {from: name, normalize: [trim, squeeze, lower, unaccent, {replace: abbreviation}]}
        keywords: {from: name, normalize: [lower, words]}
