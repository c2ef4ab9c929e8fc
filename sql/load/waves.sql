UPDATE {{.Delta}} SET _wave$ = wave FROM unnest($1::bigint[], $2::bigint[]) waves (line, wave) WHERE _line$ = line
