jobs:
  enrich:
    loads:
      - table: feed
        mode: update
        where: feed_id = @feed
        columns:
          e1: {lookup: dim1, match: {code: k1}, take: label, missing: set_null}
          e2: {lookup: dim2, match: {code: k2}, take: label, missing: set_null}
          e3: {lookup: dim3, match: {code: k3}, take: label, missing: set_null}
          e4: {lookup: dim4, match: {code: k4}, take: label, missing: set_null}
          e5: {lookup: dim5, match: {code: k5}, take: label, missing: set_null}
          e6: {lookup: dim6, match: {code: k6}, take: label, missing: set_null}
          e7: {lookup: dim7, match: {code: k7}, take: label, missing: set_null}
          e8: {lookup: dim8, match: {code: k8}, take: label, missing: set_null}
