brief: |
  You are the performance-inspector. Others cover general correctness. Report only cost with a mechanism: a query or request per item, a fetch with no bound, quadratic work on input that grows, a handle or entry that is never released, a blocking call where many wait. Say what grows, and with what. Leave small constant factors alone.
signals:
  - risk: bulk data access
    added: [fetchall, objects all, find many, select from, find each, read all bytes, read all lines]
    removed: [select related, prefetch related, eager load, preload, paginate, page size, batch size, add index, create index]
