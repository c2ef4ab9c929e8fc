package config

import "github.com/pgdifflog/pgdifflog/spec"

func readConsumer(n node) spec.Consumer {
	consumer := spec.Consumer{Name: n.key, Place: n.place()}
	n = n.named("consumer %q", n.key)
	found := n.read(keys{
		"table":        set(&consumer.Table, node.word),
		"renamed_from": set(&consumer.RenamedFrom, node.word),
		"when_changed": setList(&consumer.WhenChanged, node.word),
		"every_change": set(&consumer.EveryChange, node.flag),
		"batch_size":   set(&consumer.BatchSize, node.count),
		"sql":          set(&consumer.SQL, node.word),
		"webhook":      set(&consumer.Webhook, readWebhook),
		"derive":       set(&consumer.Derive, readDerive),
	})
	n.require(found, "table")
	if len(present(found, "derive", "sql", "webhook")) != 1 {
		n.failf("%s needs exactly one of derive, sql and webhook", n.key)
	}
	return consumer
}

func readWebhook(n node) *spec.Webhook {
	var webhook spec.Webhook
	n.require(n.read(keys{
		"url":     set(&webhook.URL, node.url),
		"secret":  set(&webhook.Secret, node.word),
		"headers": set(&webhook.Headers, node.headers),
		"timeout": set(&webhook.Timeout, node.duration),
	}), "url", "secret")
	return &webhook
}

func readDerive(n node) *spec.Derive {
	var derive spec.Derive
	n.require(n.read(keys{
		"into":    set(&derive.Into, node.word),
		"key":     setList(&derive.Key, node.word),
		"columns": setEach(&derive.Columns, readRule),
		"orphans": setChoice(&derive.Orphans, spec.OrphansChoices),
	}), "columns")
	return &derive
}
