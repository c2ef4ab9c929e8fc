-- Whether the transaction at position $1 moves a row to another key, and whether it has a key twice.
SELECT EXISTS (SELECT FROM ({{template "stored" .}}) stored
               WHERE rn IS NOT NULL AND difflog.upgraded(ro, upgrade) OPERATOR(difflog.?|) {{template "names" .KeyNames}}),
       EXISTS ({{template "transaction" .}} OFFSET 1)
           AND EXISTS (SELECT FROM ({{template "stored" .}}) stored
                       GROUP BY difflog.upgraded(coalesce(rn, ro), upgrade) {{template "key" .}} HAVING count(*) > 1)
