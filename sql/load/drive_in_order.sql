{{- /* Only a nested loop over the sorted delta updates rows in the delta's order. */ -}}
{{- $value := "DEFAULT"}}{{if .}}{{$value = "off"}}{{end -}}
SET LOCAL enable_hashjoin TO {{$value}};
SET LOCAL enable_mergejoin TO {{$value}};
SET LOCAL enable_material TO {{$value}};
SET LOCAL enable_seqscan TO {{$value}}
