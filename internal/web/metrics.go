package web

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/pgdifflog/pgdifflog/internal/status"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

// metrics reads the database at each scrape, so every runner gives the same figures and a restart loses none.
func (s *site) metrics(w http.ResponseWriter, r *http.Request) {
	report, err := status.Read(r.Context(), s.pool, s.Jobs, time.Now())
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.CollectorFunc(func(out chan<- prometheus.Metric) {
			gauges(out).set("database_up", "Whether the database answered.", flag(err == nil), nil)
			if err == nil {
				gauges(out).report(report)
			}
		}))
	promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(w, r)
}

type gauges chan<- prometheus.Metric

func (g gauges) set(name, help string, value float64, labels prometheus.Labels) {
	g <- prometheus.MustNewConstMetric(prometheus.NewDesc("pgdifflog_"+name, help, nil, labels), prometheus.GaugeValue, value)
}

func flag(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

func (g gauges) report(report *status.Report) {
	g.set("problems", "How many things need a person.", float64(len(report.Problems())), nil)
	for _, job := range report.Jobs {
		g.job(job)
	}
	for _, consumer := range report.Consumers {
		g.consumer(consumer)
	}
	// A dropped table and its successor share a name.
	bytes, faulty := map[string]int64{}, map[string]bool{}
	for _, log := range report.Logs {
		bytes[log.Table] += log.Bytes
		faulty[log.Table] = faulty[log.Table] || log.Problem != ""
	}
	for table := range bytes {
		labels := prometheus.Labels{"table": table}
		g.set("log_size_bytes", "Size of the table's log.", float64(bytes[table]), labels)
		g.set("log_problem", "Whether the table needs tracking again.", flag(faulty[table]), labels)
	}
}

func (g gauges) job(job status.Job) {
	labels := prometheus.Labels{"job_name": job.Name} // job is Prometheus's own label
	g.set("job_running", "Whether the job is running.", flag(job.Running), labels)
	g.set("job_problem", "Whether the job failed, was refused or is overdue.", flag(job.Problem != ""), labels)
	if job.Next != nil {
		g.set("job_next_timestamp_seconds", "When the job is next due.", float64(job.Next.Unix()), labels)
	}
	if job.Applied == nil {
		return
	}
	g.set("job_last_success_timestamp_seconds", "When the last applied run ended.", float64(job.Applied.FinishedAt.Unix()), labels)
	g.set("job_last_duration_seconds", "How long the last applied run took.", job.Applied.Seconds, labels)
	total := spec.Total(job.Applied.Tables)
	for outcome, rows := range map[string]int64{
		"inserted": total.Inserted, "updated": total.Updated, "deleted": total.Deleted,
		"unchanged": total.Unchanged, "unmatched": total.Unmatched, "rejected": total.Rejected,
	} {
		g.set("job_last_rows", "Rows of the last applied run.", float64(rows), prometheus.Labels{"job_name": job.Name, "outcome": outcome})
	}
}

func (g gauges) consumer(consumer postprocess.Status) {
	labels := prometheus.Labels{"consumer": consumer.Consumer}
	var age time.Duration
	if consumer.Oldest != nil {
		age = time.Since(*consumer.Oldest)
	}
	g.set("consumer_lag_changes", "Changes that the consumer has yet to handle.", float64(consumer.Lag), labels)
	g.set("consumer_lag_seconds", "Age of the oldest of those changes.", age.Seconds(), labels)
	g.set("consumer_dead_letters", "Changes that its handler refused.", float64(consumer.DeadLetters), labels)
	g.set("consumer_stopped", "Whether an error has stopped the consumer.", flag(consumer.Error != ""), labels)
}
