DROP TABLE difflog.alert, difflog.schedule;
