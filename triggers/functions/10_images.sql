-- Small functions on images. The planner inlines most of them.

-- A stored update holds only the old values that differ.
CREATE OR REPLACE FUNCTION difflog.old_image(ro hstore, rn hstore) RETURNS hstore IMMUTABLE PARALLEL SAFE
RETURN coalesce(rn OPERATOR(difflog.||) ro, ro);

CREATE OR REPLACE FUNCTION difflog.op(ro hstore, rn hstore) RETURNS text IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN ro IS NULL AND rn IS NULL THEN 'truncate' WHEN ro IS NULL THEN 'insert' WHEN rn IS NULL THEN 'delete' ELSE 'update' END;

CREATE OR REPLACE FUNCTION difflog.changed(ro hstore, rn hstore, hidden text[]) RETURNS text[] IMMUTABLE PARALLEL SAFE
RETURN array_cat(difflog.names(coalesce(ro OPERATOR(difflog.-) rn, ro, rn)), hidden);

-- Takes a stored change. An update of the key gets 0, which a search for any key also reads.
CREATE OR REPLACE FUNCTION difflog.key_hash(ro hstore, rn hstore, key text[]) RETURNS integer IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN rn IS NOT NULL AND ro OPERATOR(difflog.?|) key THEN 0
            ELSE hash_array(coalesce(rn, ro) OPERATOR(difflog.->) key) END;

-- An enum's value, or an array of them, under today's labels.
CREATE OR REPLACE FUNCTION difflog.relabeled(value text, labels jsonb) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE @path@ AS $$
DECLARE
    aside CONSTANT text := repeat('.', 64); -- longer than any label, as two may have been swapped
    elements text[];
    label text;
BEGIN
    IF labels -> 'is_array' = 'false' THEN
        RETURN coalesce(labels -> 'to' ->> value, value);
    ELSIF value !~ '^[[{]' THEN
        RETURN value; -- from before the column was an array
    END IF;
    elements := value::text[];
    FOR label IN SELECT jsonb_object_keys(labels -> 'to') LOOP
        elements := array_replace(elements, label, aside || label);
    END LOOP;
    FOR label IN SELECT jsonb_object_keys(labels -> 'to') LOOP
        elements := array_replace(elements, aside || label, labels -> 'to' ->> label);
    END LOOP;
    RETURN elements::text;
END $$;

CREATE OR REPLACE FUNCTION difflog.apply_upgrade(image hstore, upgrade difflog.upgrade) RETURNS hstore
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 1 AS $$
DECLARE
    result image%TYPE := image OPERATOR(difflog.-) upgrade.stale;
    name text;
BEGIN
    FOR i IN 1..pg_catalog.cardinality(upgrade.old_names) LOOP
        IF image OPERATOR(difflog.?) upgrade.old_names[i] THEN
            result[upgrade.new_names[i]] := image[upgrade.old_names[i]];
        END IF;
    END LOOP;
    result := upgrade.fill OPERATOR(difflog.||) result;
    IF upgrade.labels IS NOT NULL THEN
        FOR name IN SELECT pg_catalog.jsonb_object_keys(upgrade.labels) LOOP
            IF result[name] IS NOT NULL THEN
                result[name] := difflog.relabeled(result[name], upgrade.labels[name]);
            END IF;
        END LOOP;
    END IF;
    RETURN result;
END $$;

-- Takes a whole image, not a stored ro.
CREATE OR REPLACE FUNCTION difflog.upgraded(image hstore, upgrade difflog.upgrade) RETURNS hstore IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN upgrade IS NOT DISTINCT FROM NULL THEN image ELSE difflog.apply_upgrade(image, upgrade) END;

CREATE OR REPLACE FUNCTION difflog.upgraded_names(names text[], upgrade difflog.upgrade) RETURNS text[] IMMUTABLE PARALLEL SAFE
RETURN CASE WHEN names IS NULL OR upgrade IS NOT DISTINCT FROM NULL THEN names ELSE ARRAY(
    SELECT coalesce((upgrade).new_names[array_position((upgrade).old_names, name)], name) FROM unnest(names) name) END;

CREATE OR REPLACE FUNCTION difflog.populate(base anyelement, image hstore) RETURNS anyelement LANGUAGE sql STABLE PARALLEL SAFE
AS 'SELECT CASE WHEN image IS NOT NULL THEN base OPERATOR(difflog.#=) image END';

-- A row of NULLs that no domain has checked, as the base for images that lack a column.
CREATE OR REPLACE FUNCTION difflog.blank(INOUT sample anyelement) LANGUAGE plpgsql STABLE AS $$
BEGIN
    EXECUTE pg_catalog.format('SELECT (NULL::%s).*', pg_catalog.pg_typeof(sample)) INTO sample;
END $$;

-- difflog.populate for an image that may have outlived a column's type: a value that no longer fits reads as NULL.
CREATE OR REPLACE FUNCTION difflog.salvage(base anyelement, image hstore) RETURNS anyelement LANGUAGE plpgsql STABLE AS $$
DECLARE
    name text;
BEGIN
    RETURN difflog.populate(base, image);
EXCEPTION WHEN data_exception OR integrity_constraint_violation OR undefined_table OR undefined_function OR undefined_object THEN
    base := difflog.blank(base);
    FOREACH name IN ARRAY difflog.names(image) LOOP
        BEGIN
            base := difflog.populate(base, difflog.only(image, ARRAY[name]));
        EXCEPTION WHEN data_exception OR integrity_constraint_violation OR undefined_table OR undefined_function OR undefined_object THEN
            NULL;
        END;
    END LOOP;
    RETURN base;
END $$;

-- The image of a row, as a capture function would log it.
CREATE OR REPLACE FUNCTION difflog.logged_image(item anyelement) RETURNS hstore LANGUAGE sql STABLE @pinned@
AS 'SELECT OPERATOR(difflog.#) item';
