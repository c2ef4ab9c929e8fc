db: ${TEST_DB}
notify: {url: "https://alerts.example.org/${TEST_TOKEN}"}

x-bank: &bank
  mode: upsert
  delimiter: ";"
  decimal: ","

track:
  Place: {}
  billing.client: {exclude: [password_hash], keep: 400d, readers: auditor}

jobs:
  Weekly.Import:
    schedule: "0 3 * * 1"
    timezone: Europe/Moscow
    expect_every: 7d12h
    loads:
      - table: place
        mode: mirror
        from: https://example.org/base.zip?a=*
        headers: {Authorization: "Bearer ${TEST_TOKEN}"}
        member: PLACE.DBF
        max_delete: 5%
        max_update: 500
        on_absent: {set: {active: false, note: null}, restore: {active: true}}
        null_values: [NULL, NA, ""]
      - <<: *bank
        decimal: .
        table: invoice
        from: inbox/*.csv
        files: each
        rejects: /var/rejects.csv
        commit_every: 100_000
        key: [client_id, number]
        columns:
          number: invoice_number
          branch: {value: 007, write: on_insert}
          note: {value: ~}
          label: {sql: "'$${x}' || number"}
          phone: {normalize: [digits, {regex: ['^8(.*)', '7${1}']}]}
          client_id: {lookup: client, match: {inn: client_inn}, missing: create, with: {name: client_name}}
      - {table: copy, mode: insert, from: {query: TABLE invoice, db: "${TEST_DB}"}}

consumers:
  search:
    table: place
    renamed_from: old-search
    when_changed: [name]
    derive:
      into: place_search
      columns:
        code: code
        name_norm: {from: name, normalize: [lower, {replace: abbreviation}]}
  crm:
    table: billing.client
    every_change: true
    batch_size: 50
    webhook: {url: "https://crm.example.org/hook", secret: "${TEST_TOKEN}", timeout: 5s}
