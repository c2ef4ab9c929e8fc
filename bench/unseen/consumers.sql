-- What the handlers write, beside the tickets in item.
CREATE TABLE item_event (op text, id bigint, stage stage, subject text);
CREATE TABLE item_search (id bigint PRIMARY KEY, account text, subject text);
