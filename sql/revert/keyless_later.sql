-- Whether the revert puts rows back while others have added rows since, which could be the same ones.
SELECT EXISTS (SELECT FROM {{.Plan}} WHERE copies > 0) AND EXISTS (
    SELECT FROM {{.Log}} l LEFT JOIN difflog.shapes({{.ID}}) s USING (shape), LATERAL (VALUES (ro, -1), (rn, 1)) side (image, copies)
    WHERE changeset > {{.FirstChangeset}} AND run IS DISTINCT FROM {{.Run}} AND image IS NOT NULL
    GROUP BY difflog.upgraded(image, upgrade) HAVING sum(copies) > 0)
