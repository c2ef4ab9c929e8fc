# The service's config. Everyone may read this file, so keep secrets in /etc/pgdifflog/env.
# After a change, run pgdifflog migrate and restart the service.
db: ${DATABASE_URL}

# The service can write only in /var/lib/pgdifflog, and read only files that everyone may.
#jobs:
#  streets-weekly:
#    schedule: "0 3 * * 1"
#    loads:
#      - table: street
#        mode: mirror
#        from: /srv/streets.csv
#        rejects: /var/lib/pgdifflog/street-rejects.csv
