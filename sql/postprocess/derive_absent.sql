SELECT {{template "derived key" .}}
FROM ({{template "vacated" .}}){{template "as table" .}}
