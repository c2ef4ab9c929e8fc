track:
  relevé: {}
  société: {keep: 400d}

jobs:
  relevés:
    loads:
      - table: relevé
        mode: upsert
        from: inbox/*.csv
        files: each
        columns:
          état: {value: créé, write: on_insert}
          société_id: {lookup: société, match: {siré: siré}, missing: create, with: {désignation: désignation}}
  régler:
    loads:
      - {table: relevé, mode: update, where: numéro = @which, columns: {état: {sql: "'réglé ' || somme"}}}
  mesüres:
    loads:
      - {table: mesüre, mode: upsert, from: mesüres.csv, commit_every: 500}
  tick:
    schedule: "@every 1s"
    loads:
      - {table: tick, mode: insert, from: {query: SELECT 1 AS n FROM pg_sleep(0.1)}}

consumers:
  épuré:
    table: dépot.thé
    derive:
      into: dépot.thé_index
      columns:
        épuré: {from: libellé, normalize: [trim, lower]}
        mots: {from: libellé, normalize: [lower, words]}
  événements:
    table: dépot.thé
    sql: INSERT INTO dépot.événement SELECT op, coalesce((rn).clé, (ro).clé), (rn).libellé, changed FROM changes
  écho:
    table: tick
    every_change: true
    sql: INSERT INTO écho SELECT (rn).n FROM changes
