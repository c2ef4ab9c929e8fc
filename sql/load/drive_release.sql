{{- /*
A condition that undoes drive.sql once its statement is planned and before it writes, so that triggers plan as usual.
*/ -}}
(SELECT count(set_config(name, NULL, true)) >= 0
 FROM unnest('{enable_hashjoin,enable_mergejoin,enable_material,enable_seqscan}'::text[]) name)
