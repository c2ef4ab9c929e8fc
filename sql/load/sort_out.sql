{{- /*
Nothing is written inside the exception blocks, so they use up no transaction ids. A negative line is one whose key
alone is wanted.
*/ -}}
{{- define "badValue"}}data_exception OR integrity_constraint_violation OR syntax_error_or_access_rule_violation OR internal_error{{end -}}
DECLARE
  raw record;
  line {{.Stage}};
  kept {{.Kept}};
  slot int;
  message text;
  has_key bool;
BEGIN
  FOR raw IN SELECT * FROM {{.Raw}} LOOP
    message := NULL;
    line._line$ := raw._line$;
    IF raw._line$ > 0 THEN
      BEGIN
        {{- if .Plan.MayLack}}
        line._lacks := raw._lacks;
        {{- end}}
        {{- range .Plan.Slots}}
        slot := {{.Number}}; {{$.Read .}};
        {{- end}}
      EXCEPTION WHEN {{template "badValue"}} THEN
        message := SQLERRM;
      END;
      IF message IS NULL THEN
        INSERT INTO {{.Stage}} SELECT line.*;
        CONTINUE;
      END IF;
    END IF;

    BEGIN
      kept._line$ := abs(raw._line$);
      {{- range .Plan.KeySlots}}
      {{$.Read .}}; kept.{{.Alias}} := line.{{.Alias}};
      {{- end}}
      has_key := true;
    EXCEPTION WHEN {{template "badValue"}} THEN
      has_key := false;
    END;
    IF has_key THEN
      INSERT INTO {{.Kept}} SELECT kept.*;
    END IF;
    INSERT INTO {{.Faults}}
    VALUES (raw._line$, coalesce(slot, 0),
            (ARRAY[{{range $i, $_ := .Plan.Slots}}{{comma $i}}{{$.Bytes .}}{{end}}])[slot],
            coalesce(message, ''), has_key);
  END LOOP;
END
