consumers:
  fold:
    table: address
    derive:
      columns:
        kind: {from: name, normalize: [trim, squeeze, lower, unaccent, {replace: abbreviation}]}
