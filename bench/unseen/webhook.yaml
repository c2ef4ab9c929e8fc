consumers:
  hook:
    table: item
    webhook: {url: "${BENCH_HOOK}", secret: not-a-secret}
