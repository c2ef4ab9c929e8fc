SELECT _child._line$, _parent._line$
FROM {{.Children}} _child JOIN {{.Remaining}} _parent
  ON {{range $i, $_ := .Key.Columns}}_child.{{ident .}} = _parent.{{ident (index $.Key.ParentColumns $i)}} AND {{end}}_child._line$ <> _parent._line$
WHERE _child._op$ IN ('i', 'u') AND _parent._op$ = 'i'
ORDER BY 1
