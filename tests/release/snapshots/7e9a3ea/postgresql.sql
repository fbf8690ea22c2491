SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.ft_change (
    seq bigint NOT NULL,
    uri text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE VIEW public.changes AS
 SELECT c.seq,
    c.uri,
    c.kind,
    c.at
   FROM public.ft_change c;
CREATE TABLE public.ft_correction (
    correction_id bigint NOT NULL,
    page integer NOT NULL,
    x0 double precision NOT NULL,
    y0 double precision NOT NULL,
    x1 double precision NOT NULL,
    y1 double precision NOT NULL,
    sha256 text NOT NULL,
    data text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    corrected_by text NOT NULL,
    old_value text,
    new_value text,
    undone_by text,
    corrected_at timestamp with time zone NOT NULL,
    undone_at timestamp with time zone
);
CREATE TABLE public.ft_extraction (
    extraction_id bigint NOT NULL,
    run_id bigint NOT NULL,
    sha256 text NOT NULL,
    pipeline text NOT NULL,
    reader text NOT NULL,
    model_version text NOT NULL,
    status text NOT NULL,
    complete boolean NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    approved_by text,
    approved_at timestamp with time zone
);
CREATE TABLE public.ft_source (
    source_id bigint NOT NULL,
    size bigint NOT NULL,
    run_id bigint NOT NULL,
    uri text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL,
    sha256 text,
    error text,
    extraction_id bigint,
    modified_at timestamp with time zone NOT NULL,
    first_seen_at timestamp with time zone NOT NULL,
    extracted_at timestamp with time zone NOT NULL
);
CREATE VIEW public.corrections AS
 SELECT s.uri,
    c.sha256,
    c.correction_id,
    c.page,
    c.x0,
    c.y0,
    c.x1,
    c.y1,
    c.kind,
    c.text,
    c.old_value,
    c.new_value,
    c.corrected_by,
    c.corrected_at,
    c.undone_by,
    c.undone_at
   FROM ((public.ft_source s
     JOIN public.ft_extraction x ON ((x.extraction_id = s.extraction_id)))
     JOIN public.ft_correction c ON ((c.sha256 = x.sha256)));
CREATE TABLE public.ft_content (
    sha256 text NOT NULL,
    page_count integer NOT NULL,
    revision integer DEFAULT 0 NOT NULL
);
CREATE VIEW public.documents AS
 SELECT s.uri,
    s.sha256,
    COALESCE(x.status, 'failed'::text) AS status,
    s.error,
    c.page_count,
    x.model_version,
    s.run_id,
    s.first_seen_at,
    s.modified_at AS source_modified_at,
    s.extracted_at,
    s.size,
    s.extraction_id,
    x.approved_by,
    x.approved_at
   FROM ((public.ft_source s
     LEFT JOIN public.ft_extraction x ON ((x.extraction_id = s.extraction_id)))
     LEFT JOIN public.ft_content c ON ((c.sha256 = x.sha256)));
CREATE TABLE public.ft_publication (
    publication_id bigint NOT NULL,
    source_id bigint NOT NULL,
    extraction_id bigint NOT NULL,
    published_at timestamp with time zone NOT NULL,
    superseded_at timestamp with time zone
);
CREATE VIEW public.extractions AS
 SELECT s.uri,
    p.extraction_id,
    x.sha256,
    x.status,
    x.model_version,
    p.published_at,
    p.superseded_at
   FROM ((public.ft_source s
     JOIN public.ft_publication p ON ((p.source_id = s.source_id)))
     JOIN public.ft_extraction x ON ((x.extraction_id = p.extraction_id)));
CREATE TABLE public.ft_entity (
    extraction_id bigint NOT NULL,
    entity_id integer NOT NULL,
    page integer NOT NULL,
    depth integer NOT NULL,
    "position" integer NOT NULL,
    parent_id integer,
    x0 double precision NOT NULL,
    y0 double precision NOT NULL,
    x1 double precision NOT NULL,
    y1 double precision NOT NULL,
    confidence double precision NOT NULL,
    label text NOT NULL,
    text text NOT NULL,
    path text NOT NULL,
    words jsonb NOT NULL,
    value_number numeric,
    value_date date,
    value_checked boolean,
    currency text,
    category text,
    has_ink boolean NOT NULL,
    is_unanswered boolean NOT NULL
);
CREATE TABLE public.ft_field (
    extraction_id bigint NOT NULL,
    field_no integer NOT NULL,
    question_id integer NOT NULL,
    answer_id integer NOT NULL,
    confidence double precision NOT NULL,
    table_no integer,
    row_no integer
);
CREATE VIEW public.fields AS
 SELECT s.uri,
    e.page,
    f.question_id,
    f.answer_id,
    q.path AS section,
    q.text AS question,
    e.text AS answer,
    f.confidence,
    f.table_no,
    f.row_no,
    e.value_number,
    e.value_date,
    e.value_checked,
    e.currency
   FROM (((public.ft_source s
     JOIN public.ft_field f ON ((f.extraction_id = s.extraction_id)))
     JOIN public.ft_entity q ON (((q.extraction_id = f.extraction_id) AND (q.entity_id = f.question_id))))
     JOIN public.ft_entity e ON (((e.extraction_id = f.extraction_id) AND (e.entity_id = f.answer_id))));
CREATE VIEW public.fields_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    e.page,
    f.question_id,
    f.answer_id,
    q.path AS section,
    q.text AS question,
    e.text AS answer,
    f.confidence,
    f.table_no,
    f.row_no,
    e.value_number,
    e.value_date,
    e.value_checked,
    e.currency
   FROM (((public.extractions s
     JOIN public.ft_field f ON ((f.extraction_id = s.extraction_id)))
     JOIN public.ft_entity q ON (((q.extraction_id = f.extraction_id) AND (q.entity_id = f.question_id))))
     JOIN public.ft_entity e ON (((e.extraction_id = f.extraction_id) AND (e.entity_id = f.answer_id))));
CREATE TABLE public.ft_finding (
    extraction_id bigint NOT NULL,
    finding_no integer NOT NULL,
    page integer,
    entity_id integer,
    rule text NOT NULL,
    severity text NOT NULL,
    message text NOT NULL
);
CREATE VIEW public.findings AS
 SELECT s.uri,
    f.page,
    f.entity_id,
    f.rule,
    f.severity,
    f.message
   FROM (public.ft_source s
     JOIN public.ft_finding f ON ((f.extraction_id = s.extraction_id)));
CREATE VIEW public.findings_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    f.page,
    f.entity_id,
    f.rule,
    f.severity,
    f.message
   FROM (public.extractions s
     JOIN public.ft_finding f ON ((f.extraction_id = s.extraction_id)));
CREATE VIEW public.form_tree AS
 SELECT s.uri,
    e.entity_id,
    e.page,
    e.parent_id,
    e.depth,
    e."position",
    e.label,
    e.text,
    e.path,
    e.x0,
    e.y0,
    e.x1,
    e.y1,
    e.confidence,
    e.value_number,
    e.value_date,
    e.value_checked,
    e.currency,
    e.category
   FROM (public.ft_source s
     JOIN public.ft_entity e ON ((e.extraction_id = s.extraction_id)));
CREATE VIEW public.form_tree_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    e.entity_id,
    e.page,
    e.parent_id,
    e.depth,
    e."position",
    e.label,
    e.text,
    e.path,
    e.x0,
    e.y0,
    e.x1,
    e.y1,
    e.confidence,
    e.value_number,
    e.value_date,
    e.value_checked,
    e.currency,
    e.category
   FROM (public.extractions s
     JOIN public.ft_entity e ON ((e.extraction_id = s.extraction_id)));
CREATE TABLE public.ft_cell (
    extraction_id bigint NOT NULL,
    table_no integer NOT NULL,
    row_no integer NOT NULL,
    column_no integer NOT NULL,
    entity_id integer NOT NULL,
    column_name text
);
CREATE SEQUENCE public.ft_change_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ft_change_seq_seq OWNED BY public.ft_change.seq;
CREATE TABLE public.ft_content_page (
    sha256 text NOT NULL,
    reader text NOT NULL,
    page integer NOT NULL,
    data bytea NOT NULL
);
CREATE SEQUENCE public.ft_correction_correction_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ft_correction_correction_id_seq OWNED BY public.ft_correction.correction_id;
CREATE SEQUENCE public.ft_extraction_extraction_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ft_extraction_extraction_id_seq OWNED BY public.ft_extraction.extraction_id;
CREATE TABLE public.ft_job (
    uri text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL,
    reason text NOT NULL,
    size bigint NOT NULL,
    modified_at timestamp with time zone NOT NULL,
    queued_at timestamp with time zone NOT NULL,
    claimed_by bigint
);
CREATE TABLE public.ft_line (
    extraction_id bigint NOT NULL,
    entity_id integer NOT NULL,
    line_no integer NOT NULL,
    text text NOT NULL,
    x0 double precision NOT NULL,
    y0 double precision NOT NULL,
    x1 double precision NOT NULL,
    y1 double precision NOT NULL
);
CREATE TABLE public.ft_named_value (
    extraction_id bigint NOT NULL,
    type_name text NOT NULL,
    column_name text NOT NULL,
    text text NOT NULL,
    found_by text NOT NULL,
    part_no integer NOT NULL,
    "position" integer NOT NULL,
    page integer NOT NULL,
    entity_id integer NOT NULL,
    x0 double precision NOT NULL,
    y0 double precision NOT NULL,
    x1 double precision NOT NULL,
    y1 double precision NOT NULL,
    confidence double precision NOT NULL,
    value_text text,
    value_number numeric,
    value_date date,
    value_checked boolean
);
CREATE TABLE public.ft_page (
    extraction_id bigint NOT NULL,
    page integer NOT NULL,
    part_no integer NOT NULL,
    rotation integer NOT NULL,
    word_count integer NOT NULL,
    text_source text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.ft_prediction (
    extraction_id bigint NOT NULL,
    data bytea NOT NULL
);
CREATE SEQUENCE public.ft_publication_publication_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ft_publication_publication_id_seq OWNED BY public.ft_publication.publication_id;
CREATE TABLE public.ft_record (
    extraction_id bigint NOT NULL,
    type_name text NOT NULL,
    part_no integer NOT NULL,
    identity text
);
CREATE TABLE public.ft_row (
    extraction_id bigint NOT NULL,
    table_no integer NOT NULL,
    row_no integer NOT NULL,
    page integer NOT NULL,
    confidence double precision NOT NULL,
    kind text NOT NULL,
    description text,
    currency text,
    quantity numeric,
    unit_price numeric,
    amount numeric,
    cells jsonb NOT NULL
);
CREATE TABLE public.ft_run (
    run_id bigint NOT NULL,
    done bigint NOT NULL,
    review bigint NOT NULL,
    failed bigint NOT NULL,
    unchanged bigint NOT NULL,
    ignored bigint NOT NULL,
    pages bigint NOT NULL,
    command text NOT NULL,
    sources text NOT NULL,
    host text NOT NULL,
    model_version text NOT NULL,
    status text NOT NULL,
    error text,
    started_at timestamp with time zone NOT NULL,
    lease_until timestamp with time zone NOT NULL,
    finished_at timestamp with time zone
);
CREATE SEQUENCE public.ft_run_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ft_run_run_id_seq OWNED BY public.ft_run.run_id;
CREATE TABLE public.ft_schema_version (
    version_num character varying(32) NOT NULL
);
CREATE SEQUENCE public.ft_source_source_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ft_source_source_id_seq OWNED BY public.ft_source.source_id;
CREATE TABLE public.ft_table (
    extraction_id bigint NOT NULL,
    table_no integer NOT NULL,
    page integer NOT NULL,
    kind text NOT NULL,
    title text,
    column_names jsonb NOT NULL
);
CREATE TABLE public.ft_type (
    name text NOT NULL,
    key text NOT NULL,
    definition text
);
CREATE TABLE public.ft_typing (
    extraction_id bigint NOT NULL,
    types_key text NOT NULL,
    locale text
);
CREATE VIEW public.invoices AS
 SELECT s.uri,
    r.part_no,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'vendor'::text))) AS vendor,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'vendor_tax_id'::text))) AS vendor_tax_id,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'invoice_number'::text))) AS invoice_number,
    ( SELECT v.value_date
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'invoice_date'::text))) AS invoice_date,
    ( SELECT v.value_date
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'due_date'::text))) AS due_date,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'po_number'::text))) AS po_number,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'currency'::text))) AS currency,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'net'::text))) AS net,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'tax'::text))) AS tax,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'total'::text))) AS total,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'amount_due'::text))) AS amount_due,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'iban'::text))) AS iban,
    ( SELECT first.uri
           FROM public.ft_source first
          WHERE (first.source_id = ( SELECT min(other.source_id) AS min
                   FROM public.ft_source other
                  WHERE ((other.source_id < s.source_id) AND (other.extraction_id IN ( SELECT twin.extraction_id
                           FROM public.ft_record twin
                          WHERE (twin.identity = r.identity)
                        UNION
                         SELECT r.extraction_id)))))) AS duplicate_of
   FROM (public.ft_source s
     JOIN public.ft_record r ON ((r.extraction_id = s.extraction_id)))
  WHERE (r.type_name = 'invoices'::text);
CREATE VIEW public.item_cells AS
 SELECT s.uri,
    c.table_no,
    c.row_no,
    c.column_no,
    c.entity_id,
    e.page,
    c.column_name,
    e.text,
    e.confidence,
    e.value_number,
    e.value_date,
    e.value_checked,
    e.currency
   FROM ((public.ft_source s
     JOIN public.ft_cell c ON ((c.extraction_id = s.extraction_id)))
     JOIN public.ft_entity e ON (((e.extraction_id = c.extraction_id) AND (e.entity_id = c.entity_id))));
CREATE VIEW public.item_cells_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    c.table_no,
    c.row_no,
    c.column_no,
    c.entity_id,
    e.page,
    c.column_name,
    e.text,
    e.confidence,
    e.value_number,
    e.value_date,
    e.value_checked,
    e.currency
   FROM ((public.extractions s
     JOIN public.ft_cell c ON ((c.extraction_id = s.extraction_id)))
     JOIN public.ft_entity e ON (((e.extraction_id = c.extraction_id) AND (e.entity_id = c.entity_id))));
CREATE VIEW public.item_rows AS
 SELECT s.uri,
    r.table_no,
    r.row_no,
    r.page,
    r.kind,
    r.description,
    r.quantity,
    r.unit_price,
    r.amount,
    r.currency,
    r.confidence,
    r.cells
   FROM (public.ft_source s
     JOIN public.ft_row r ON ((r.extraction_id = s.extraction_id)));
CREATE VIEW public.item_rows_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    r.table_no,
    r.row_no,
    r.page,
    r.kind,
    r.description,
    r.quantity,
    r.unit_price,
    r.amount,
    r.currency,
    r.confidence,
    r.cells
   FROM (public.extractions s
     JOIN public.ft_row r ON ((r.extraction_id = s.extraction_id)));
CREATE VIEW public.item_tables AS
 SELECT s.uri,
    t.table_no,
    t.page,
    t.kind,
    t.title,
    t.column_names
   FROM (public.ft_source s
     JOIN public.ft_table t ON ((t.extraction_id = s.extraction_id)));
CREATE VIEW public.item_tables_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    t.table_no,
    t.page,
    t.kind,
    t.title,
    t.column_names
   FROM (public.extractions s
     JOIN public.ft_table t ON ((t.extraction_id = s.extraction_id)));
CREATE VIEW public.library_cards AS
 SELECT s.uri,
    r.part_no,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'holder'::text))) AS holder,
    ( SELECT v.value_date
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'joined'::text))) AS joined,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'fee'::text))) AS fee,
    ( SELECT first.uri
           FROM public.ft_source first
          WHERE (first.source_id = ( SELECT min(other.source_id) AS min
                   FROM public.ft_source other
                  WHERE ((other.source_id < s.source_id) AND (other.extraction_id IN ( SELECT twin.extraction_id
                           FROM public.ft_record twin
                          WHERE (twin.identity = r.identity)
                        UNION
                         SELECT r.extraction_id)))))) AS duplicate_of
   FROM (public.ft_source s
     JOIN public.ft_record r ON ((r.extraction_id = s.extraction_id)))
  WHERE (r.type_name = 'library_cards'::text);
CREATE VIEW public.named_values AS
 SELECT s.uri,
    v.part_no,
    v.type_name,
    v.column_name,
    v.text,
    v.value_text,
    v.value_number,
    v.value_date,
    v.value_checked,
    v.page,
    v.entity_id,
    v.x0,
    v.y0,
    v.x1,
    v.y1,
    v.confidence,
    v.found_by
   FROM (public.ft_source s
     JOIN public.ft_named_value v ON ((v.extraction_id = s.extraction_id)));
CREATE VIEW public.named_values_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    v.part_no,
    v.type_name,
    v.column_name,
    v.text,
    v.value_text,
    v.value_number,
    v.value_date,
    v.value_checked,
    v.page,
    v.entity_id,
    v.x0,
    v.y0,
    v.x1,
    v.y1,
    v.confidence,
    v.found_by
   FROM (public.extractions s
     JOIN public.ft_named_value v ON ((v.extraction_id = s.extraction_id)));
CREATE VIEW public.pages AS
 SELECT s.uri,
    p.page,
    p.part_no,
    p.text_source,
    p.rotation,
    p.text
   FROM (public.ft_source s
     JOIN public.ft_page p ON ((p.extraction_id = s.extraction_id)));
CREATE VIEW public.pages_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    p.page,
    p.part_no,
    p.text_source,
    p.rotation,
    p.text
   FROM (public.extractions s
     JOIN public.ft_page p ON ((p.extraction_id = s.extraction_id)));
CREATE VIEW public.queue AS
 SELECT ft_job.uri,
    ft_job.reason,
    ft_job.queued_at,
    ft_job.claimed_by AS run_id
   FROM public.ft_job;
CREATE VIEW public.receipts AS
 SELECT s.uri,
    r.part_no,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'merchant'::text))) AS merchant,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'receipt_number'::text))) AS receipt_number,
    ( SELECT v.value_date
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'receipt_date'::text))) AS receipt_date,
    ( SELECT v.value_text
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'currency'::text))) AS currency,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'subtotal'::text))) AS subtotal,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'tax'::text))) AS tax,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'tip'::text))) AS tip,
    ( SELECT v.value_number
           FROM public.ft_named_value v
          WHERE ((v.extraction_id = r.extraction_id) AND (v.type_name = r.type_name) AND (v.part_no = r.part_no) AND (v.column_name = 'total'::text))) AS total,
    ( SELECT first.uri
           FROM public.ft_source first
          WHERE (first.source_id = ( SELECT min(other.source_id) AS min
                   FROM public.ft_source other
                  WHERE ((other.source_id < s.source_id) AND (other.extraction_id IN ( SELECT twin.extraction_id
                           FROM public.ft_record twin
                          WHERE (twin.identity = r.identity)
                        UNION
                         SELECT r.extraction_id)))))) AS duplicate_of
   FROM (public.ft_source s
     JOIN public.ft_record r ON ((r.extraction_id = s.extraction_id)))
  WHERE (r.type_name = 'receipts'::text);
CREATE VIEW public.runs AS
 SELECT ft_run.run_id,
    ft_run.command,
    ft_run.sources,
    ft_run.host,
    ft_run.model_version,
    ft_run.status,
    ft_run.error,
    ft_run.started_at,
    ft_run.finished_at,
    ft_run.done,
    ft_run.review,
    ft_run.failed,
    (ft_run.unchanged + ft_run.ignored) AS skipped,
    ft_run.unchanged,
    ft_run.ignored,
    ft_run.pages
   FROM public.ft_run;
CREATE VIEW public.unanswered AS
 SELECT s.uri,
    e.page,
    e.entity_id AS question_id,
    e.path AS section,
    e.text AS question,
    e.has_ink
   FROM (public.ft_source s
     JOIN public.ft_entity e ON ((e.extraction_id = s.extraction_id)))
  WHERE e.is_unanswered;
CREATE VIEW public.unanswered_history AS
 SELECT s.uri,
    s.extraction_id,
    s.superseded_at,
    e.page,
    e.entity_id AS question_id,
    e.path AS section,
    e.text AS question,
    e.has_ink
   FROM (public.extractions s
     JOIN public.ft_entity e ON ((e.extraction_id = s.extraction_id)))
  WHERE e.is_unanswered;
ALTER TABLE ONLY public.ft_change ALTER COLUMN seq SET DEFAULT nextval('public.ft_change_seq_seq'::regclass);
ALTER TABLE ONLY public.ft_correction ALTER COLUMN correction_id SET DEFAULT nextval('public.ft_correction_correction_id_seq'::regclass);
ALTER TABLE ONLY public.ft_extraction ALTER COLUMN extraction_id SET DEFAULT nextval('public.ft_extraction_extraction_id_seq'::regclass);
ALTER TABLE ONLY public.ft_publication ALTER COLUMN publication_id SET DEFAULT nextval('public.ft_publication_publication_id_seq'::regclass);
ALTER TABLE ONLY public.ft_run ALTER COLUMN run_id SET DEFAULT nextval('public.ft_run_run_id_seq'::regclass);
ALTER TABLE ONLY public.ft_source ALTER COLUMN source_id SET DEFAULT nextval('public.ft_source_source_id_seq'::regclass);
INSERT INTO public.ft_cell VALUES (1, 1, 1, 1, 13, 'Description');
INSERT INTO public.ft_cell VALUES (1, 1, 1, 2, 14, 'Qty');
INSERT INTO public.ft_cell VALUES (1, 1, 1, 3, 15, 'Price');
INSERT INTO public.ft_cell VALUES (1, 1, 1, 4, 16, 'Amount');
INSERT INTO public.ft_cell VALUES (1, 1, 2, 1, 17, 'Description');
INSERT INTO public.ft_cell VALUES (1, 1, 2, 2, 18, 'Qty');
INSERT INTO public.ft_cell VALUES (1, 1, 2, 3, 19, 'Price');
INSERT INTO public.ft_cell VALUES (2, 1, 1, 1, 10, 'Description');
INSERT INTO public.ft_cell VALUES (2, 1, 1, 2, 11, 'Qty');
INSERT INTO public.ft_cell VALUES (2, 1, 1, 3, 12, 'Price');
INSERT INTO public.ft_cell VALUES (2, 1, 1, 4, 13, 'Amount');
INSERT INTO public.ft_cell VALUES (2, 1, 2, 1, 14, 'Description');
INSERT INTO public.ft_cell VALUES (2, 1, 2, 2, 15, 'Qty');
INSERT INTO public.ft_cell VALUES (2, 1, 2, 3, 16, 'Price');
INSERT INTO public.ft_cell VALUES (2, 1, 2, 4, 17, 'Amount');
INSERT INTO public.ft_cell VALUES (10, 1, 1, 1, 13, 'Description');
INSERT INTO public.ft_cell VALUES (10, 1, 1, 2, 14, 'Qty');
INSERT INTO public.ft_cell VALUES (10, 1, 1, 3, 15, 'Price');
INSERT INTO public.ft_cell VALUES (10, 1, 1, 4, 16, 'Amount');
INSERT INTO public.ft_cell VALUES (10, 1, 2, 1, 17, 'Description');
INSERT INTO public.ft_cell VALUES (10, 1, 2, 2, 19, 'Qty');
INSERT INTO public.ft_cell VALUES (10, 1, 2, 3, 20, 'Price');
INSERT INTO public.ft_cell VALUES (10, 1, 2, 4, 21, 'Amount');
INSERT INTO public.ft_cell VALUES (12, 1, 1, 1, 10, 'Description');
INSERT INTO public.ft_cell VALUES (12, 1, 1, 2, 11, 'Qty');
INSERT INTO public.ft_cell VALUES (12, 1, 1, 3, 12, 'Price');
INSERT INTO public.ft_cell VALUES (12, 1, 1, 4, 13, 'Amount');
INSERT INTO public.ft_cell VALUES (12, 1, 2, 1, 14, 'Description');
INSERT INTO public.ft_cell VALUES (12, 1, 2, 2, 15, 'Qty');
INSERT INTO public.ft_cell VALUES (12, 1, 2, 3, 16, 'Price');
INSERT INTO public.ft_cell VALUES (12, 1, 2, 4, 17, 'Amount');
INSERT INTO public.ft_change VALUES (1, '/inbox/card.pdf', 'publication', '2026-12-27 07:39:49.310006+00');
INSERT INTO public.ft_change VALUES (2, '/inbox/invoice.pdf', 'publication', '2026-12-27 07:39:50.068196+00');
INSERT INTO public.ft_change VALUES (3, '/inbox/invoice-copy.pdf', 'publication', '2026-12-27 07:39:50.559382+00');
INSERT INTO public.ft_change VALUES (4, '/inbox/receipt.pdf', 'publication', '2026-12-27 07:39:51.007325+00');
INSERT INTO public.ft_change VALUES (5, '/inbox/berth.pdf', 'publication', '2026-12-27 07:39:51.434978+00');
INSERT INTO public.ft_change VALUES (6, '/inbox/card.pdf', 'publication', '2026-12-27 07:39:51.789663+00');
INSERT INTO public.ft_change VALUES (7, '/inbox/card.pdf', 'correction', '2026-12-27 07:39:52.208371+00');
INSERT INTO public.ft_change VALUES (8, '/inbox/card.pdf', 'correction', '2026-12-27 07:39:52.714723+00');
INSERT INTO public.ft_change VALUES (9, '/inbox/card.pdf', 'correction', '2026-12-27 07:39:53.321458+00');
INSERT INTO public.ft_change VALUES (10, '/inbox/card.pdf', 'correction', '2026-12-27 07:39:54.132015+00');
INSERT INTO public.ft_change VALUES (11, '/inbox/card.pdf', 'correction', '2026-12-27 07:39:54.932382+00');
INSERT INTO public.ft_change VALUES (12, '/inbox/card.pdf', 'correction', '2026-12-27 07:39:55.723294+00');
INSERT INTO public.ft_change VALUES (13, '/inbox/invoice.pdf', 'correction', '2026-12-27 07:39:56.489372+00');
INSERT INTO public.ft_change VALUES (14, '/inbox/invoice-copy.pdf', 'correction', '2026-12-27 07:39:56.489372+00');
INSERT INTO public.ft_change VALUES (15, '/inbox/invoice.pdf', 'correction', '2026-12-27 07:39:56.55353+00');
INSERT INTO public.ft_change VALUES (16, '/inbox/invoice-copy.pdf', 'correction', '2026-12-27 07:39:56.55353+00');
INSERT INTO public.ft_change VALUES (17, '/inbox/berth.pdf', 'correction', '2026-12-27 07:39:56.604013+00');
INSERT INTO public.ft_content VALUES ('c4c1bd29bbbedf0bd635c0a0c26c028c6723fa672996dcf28ba2c5ed95447199', 1, 0);
INSERT INTO public.ft_content VALUES ('4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', 1, 6);
INSERT INTO public.ft_content VALUES ('895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69', 1, 2);
INSERT INTO public.ft_content VALUES ('23fd13ae06c0822cd528e94620611a0d833e50a045cf5999472c83241c17db6b', 1, 1);
INSERT INTO public.ft_content_page VALUES ('4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', 'rapidocr-1', 1, '\x785eb5575d8fdb2010fc2f3c5b11e010277e4b75ea4375fd7aae4e15b1c9059d0315769aab4ef7df0beb360167ab2a3ec7522c1c5b3bc3ecec022fc41cf61be548c93272d475b7232567744633b253fa71d7f9c755111e1b6d544bca6f2fe4685ddd8f3af5ec3f20f77ae3a4fb4532b2b1cffe059db1ccff44b8e5705fcc1f325259b3d5b53295f26821e4c6363529b7b269554664d7c96aa7fefef19a9dc257d2d571ec7c758a2e603822fa43887f31914f72afcae1340a1e3038cc6379fd3c70a4752d231c880d38a2576d04ce59af7bfb5335d2ab7cce876020540fd18b3602029fca07eb9d515fc8b662abf85a9eccc0e95422323ad4100115c18b6330cf82dea94a4191c482cec384303c11debc0d905326623001ea6160c59246d7d8a9e2897daf2e8a81b334ab0594464c815220c1f334fb57973f4e89f199f83c483ac64940b9de8ac53b274db51b3a9ee7a9368bb3e3e7a91ac5d56a9cbdf8d137da466dac89cb9b414b44092ce1cd9b09e0e9b8536de5f48f4e5b33e89adc779cf882ae2620298b548cc5d562e05cbe76f10294a79ea4509308a79c89e4cb90b45b31fce274da94ffc1e98f796fa4d37a6f0fa68bd25520e58b2855a4924295df8a62d7c87668a802a9aebeca275bc97884891a08e190d3d440d3326233315ce338424284757d3a1df2198d51318320248a741d00834c969a75b39746564353ac606f067bcc7cb26dc5fc7f3600542cf1d37108dd6ab8ce012ca47a3a1cbf0f4f521d920638b0551c87e31bba3b347058f0436d9efa41382c7c6fedc185fd3fb155d84e39db49583d4a7f1c689fd4d10fc2c960ab4dadcd238478fd0dc6d19f76');
INSERT INTO public.ft_content_page VALUES ('895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69', 'rapidocr-1', 1, '\x785ebd57cb8e9b3014fd176fbaa191311002bbe963d145d587da55158d0838030ab12b439aa946f99ff63be6c7ea072d36dc6aea99a448418658f79c7b7c7cb9be43ecb0df5081f23040c7a6ea6b9493102f70806adadcd4bd7ccc52f5d8368c7628ff72878e5c5466d4d35b3901bd61df78535214a00dbf957fe04518c85fa26e91beafd6012a39db36156572621eaa881bde5628df166d470354f47d51d6f4f78bd3fa14fc3bd26af5078a7823499c210f23456ee711659abe8e9fc6d8be887ce78f06e775f53c7c975ab84634859a10353e170ebc52045bfaf9438d0256454fe7f20de197b14ac43f3cac583c51cb802458abe50f32e6f0b610656d07c7ca0243f8e891398ce109260ef548d11ea2277aec4f1e56e815ed4ad17ced1bce263b939034b32fbdfa89562ef6de3e30f887febb051a391b0763a3e29c441426cecce53929bd176e8d324e99931876dcb994b8daf303eb2d3152570c552a211aa92b9a9e762e4e2f8bedfdcfa92962578a549982005c13c73b59e2ed98713394e2fec7def96e10b7c69aac01627136afc54f26065b993c6464805f845d236baf5d885f2cabdeb418029412fdbdba10876c816d0e90c5014aa96b2fbdd81722f8a2d851f1ac9b7a7ee95a4bd51bd3b14cea42963ec1e582b7edaca7201074a23f352ea74740c33e0e1ff231c008f4f185f845808f014ac6c7ff8703e4638012e4e30b11fcc4fba2755a2ca5c6d0ffca61e4edd3bf988500ab6135a4fe3863d57ffdf9a35daf8836bd891dabcec03ff6fa24d31687561f50e4b0613b33508dfd75c70f421d3a102f8504165242dd14e5f20cd2ede8510ed47164dbb0aa61373ac4e917395dbd4d');
INSERT INTO public.ft_content_page VALUES ('c4c1bd29bbbedf0bd635c0a0c26c028c6723fa672996dcf28ba2c5ed95447199', 'rapidocr-1', 1, '\x785ead93316f83301085ffcbcd56644c5008733b6689daa98a2a032658a176658c4815f1df7b6752815096a419b09e6df43e9f9fef02a6fbca95832c62d0ebd2d7908988af38835ae963ed71baddd0b4d146b5907d5ca0b7ae1c955767fc01f6aa50fadb0383dc9e7183af22865f42431cc6f4c0a0b0a6d2a53285421839e6b62921ab64d32a06d27b59d4ea6f61380cec06e9457a952d39694a084120f1244e94cc2063050449a8aefb1958c9f5a676f2676e1cad276bb1fda7b7e0623d378fe3c93c217dffc16f87f066bd6c9629081e52089c6781362bc117398c98443c869982787ddfcf9d050571f58e43108fd4808fcf754de81294da9c4641d97fb6b673f4f2c1160ec90eefd06b6b20c346684faa47413d5169536a730c16c32ffd661644');
INSERT INTO public.ft_content_page VALUES ('23fd13ae06c0822cd528e94620611a0d833e50a045cf5999472c83241c17db6b', 'rapidocr-1', 1, '\x785e9d51c16ac3300cfd179d4d49b2b66b7cdc170c761c6538b1128ba632380e2994fcfb6477a32beb29020b4998f7f49eaec0d3b9c100ba5430938d0e7455169b428143ea5d94b67e4ded408c23e8cf2bcc3ed85b15f1221fe00d43741a1434fe22f362532a79bb945e52da574705ade78e2c728bc295001b3f58d09d194654606234adc3dfc1725cd413a277924def349921a55db59246487e346cffe256db3b72bd12fab9820fead9c429e03fbbf6f5431cf206c54364958735668aff611af2fda4243edd8aa4fd6bf453484701df2673838f269267d072a3f184b314e95c1db125ee33c4f20d170caa10');
INSERT INTO public.ft_correction VALUES (1, 1, 0.5, 0.21199999999999997, 0.525, 0.22399999999999998, '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', '{"kind":"text","target":{"page":1,"rotation":0,"boxes":[[0.5,0.21199999999999997,0.525,0.22399999999999998]],"text":"12.5O"},"old_value":"12.5O","new_value":"12.50","other":null,"row":null,"column":null,"label":null}', 'text', '12.5O', 'Grace', '12.5O', '12.50', NULL, '2026-12-27 07:39:52.246063+00', NULL);
INSERT INTO public.ft_correction VALUES (2, 1, 0.5, 0.19199999999999998, 0.5780000000000001, 0.204, '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', '{"kind":"parent","target":{"page":1,"rotation":0,"boxes":[[0.5,0.19199999999999998,0.51,0.204],[0.514,0.19199999999999998,0.554,0.204],[0.558,0.19199999999999998,0.5780000000000001,0.204]],"text":"10 December 2015"},"old_value":"Name:","new_value":"Joined:","other":{"page":1,"rotation":0,"boxes":[[0.1,0.19199999999999998,0.135,0.204]],"text":"Joined:"},"row":null,"column":null,"label":null}', 'parent', '10 December 2015', 'Grace', 'Name:', 'Joined:', NULL, '2026-12-27 07:39:52.739691+00', NULL);
INSERT INTO public.ft_correction VALUES (3, 1, 0.7, 0.292, 0.72, 0.304, '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', '{"kind":"cell","target":{"page":1,"rotation":0,"boxes":[[0.7,0.292,0.72,0.304]],"text":"1.00"},"old_value":null,"new_value":"table 1, row 2, column 4","other":{"page":1,"rotation":0,"boxes":[[0.1,0.292,0.135,0.304]],"text":"Almanac"},"row":{"page":1,"rotation":0,"boxes":[[0.1,0.292,0.135,0.304]],"text":"Almanac"},"column":{"page":1,"rotation":0,"boxes":[[0.7000000000000001,0.25199999999999995,0.7300000000000001,0.26399999999999996]],"text":"Amount"},"label":null}', 'cell', '1.00', 'Grace', NULL, 'table 1, row 2, column 4', NULL, '2026-12-27 07:39:53.360396+00', NULL);
INSERT INTO public.ft_correction VALUES (4, 1, 0.1, 0.8, 0.2, 0.812, '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', '{"kind":"add","target":{"page":1,"rotation":0,"boxes":[[0.1,0.8,0.2,0.812]],"text":"Renewed"},"old_value":null,"new_value":"Renewed","other":null,"row":null,"column":null,"label":"answer"}', 'add', 'Renewed', 'Grace', NULL, 'Renewed', NULL, '2026-12-27 07:39:54.167982+00', NULL);
INSERT INTO public.ft_correction VALUES (5, 1, 0.1, 0.23199999999999996, 0.189, 0.24399999999999997, '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', '{"kind":"remove","target":{"page":1,"rotation":0,"boxes":[[0.1,0.23199999999999996,0.135,0.24399999999999997],[0.139,0.23199999999999996,0.189,0.24399999999999997]],"text":"Branch: Marylebone"},"old_value":"Branch: Marylebone","new_value":null,"other":null,"row":null,"column":null,"label":null}', 'remove', 'Branch: Marylebone', 'Grace', 'Branch: Marylebone', NULL, 'Alan', '2026-12-27 07:39:54.967662+00', '2026-12-27 07:39:55.762818+00');
INSERT INTO public.ft_correction VALUES (6, 1, 0.5, 0.188, 0.525, 0.2, '895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69', '{"kind":"text","target":{"page":1,"rotation":0,"boxes":[[0.5,0.188,0.525,0.2]],"text":"A-1O7"},"old_value":"A-1O7","new_value":"A-107","other":null,"row":null,"column":null,"label":null}', 'text', 'A-1O7', 'Grace', 'A-1O7', 'A-107', NULL, '2026-12-27 07:39:56.524349+00', NULL);
INSERT INTO public.ft_entity VALUES (1, 1, 1, 1, 1, NULL, 0.1, 0.15, 0.159, 0.164, 1, 'header', 'Library card', '', '[0, 1]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 2, 1, 2, 1, 1, 0.1, 0.172, 0.125, 0.184, 1, 'question', 'Name:', 'Library card', '[2]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 3, 1, 3, 1, 2, 0.5, 0.172, 0.559, 0.184, 1, 'answer', 'Ada Lovelace', 'Library card > Name:', '[3, 4]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 4, 1, 2, 2, 1, 0.1, 0.19199999999999998, 0.135, 0.204, 1, 'question', 'Joined:', 'Library card', '[5]', NULL, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.ft_entity VALUES (1, 5, 1, 3, 2, 2, 0.5, 0.19199999999999998, 0.5780000000000001, 0.204, 1, 'answer', '10 December 2015', 'Library card > Name:', '[6, 7, 8]', NULL, '2015-12-10', NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 6, 1, 2, 3, 1, 0.1, 0.21199999999999997, 0.12000000000000001, 0.22399999999999998, 1, 'question', 'Fee:', 'Library card', '[9]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 7, 1, 3, 1, 6, 0.5, 0.21199999999999997, 0.525, 0.22399999999999998, 1, 'answer', '12.5O', 'Library card > Fee:', '[10]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 8, 1, 1, 2, NULL, 0.1, 0.23199999999999996, 0.189, 0.24399999999999997, 1, 'other', 'Branch: Marylebone', '', '[11, 12]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 9, 1, 1, 3, NULL, 0.1, 0.25199999999999995, 0.155, 0.26399999999999996, 1, 'question', 'Description', '', '[13]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 10, 1, 1, 4, NULL, 0.30000000000000004, 0.25199999999999995, 0.31500000000000006, 0.26399999999999996, 1, 'question', 'Qty', '', '[14]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 11, 1, 1, 5, NULL, 0.5, 0.25199999999999995, 0.525, 0.26399999999999996, 1, 'question', 'Price', '', '[15]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 12, 1, 1, 6, NULL, 0.7000000000000001, 0.25199999999999995, 0.7300000000000001, 0.26399999999999996, 1, 'question', 'Amount', '', '[16]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 13, 1, 2, 1, 9, 0.1, 0.27199999999999996, 0.125, 0.284, 1, 'answer', 'Atlas', 'Description', '[17]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 14, 1, 2, 1, 10, 0.30000000000000004, 0.27199999999999996, 0.30500000000000005, 0.284, 1, 'answer', '2', 'Qty', '[18]', 2, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 15, 1, 2, 1, 11, 0.5, 0.27199999999999996, 0.52, 0.284, 1, 'answer', '1.50', 'Price', '[19]', 1.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 16, 1, 2, 1, 12, 0.7000000000000001, 0.27199999999999996, 0.7200000000000001, 0.284, 1, 'answer', '3.00', 'Amount', '[20]', 3.00, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 17, 1, 2, 2, 9, 0.1, 0.292, 0.135, 0.304, 1, 'answer', 'Almanac', 'Description', '[21]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 18, 1, 2, 2, 10, 0.30000000000000004, 0.292, 0.30500000000000005, 0.304, 1, 'answer', '4', 'Qty', '[22]', 4, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 19, 1, 2, 2, 11, 0.5, 0.292, 0.52, 0.304, 1, 'answer', '0.25', 'Price', '[23]', 0.25, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (1, 20, 1, 1, 7, NULL, 0.7, 0.292, 0.72, 0.304, 1, 'other', '1.00', '', '[24]', 1.00, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 1, 1, 1, 1, NULL, 0.1, 0.15, 0.135, 0.18, 1, 'header', 'Invoice', '', '[0]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 2, 1, 1, 2, NULL, 0.1, 0.188, 0.17400000000000002, 0.2, 1, 'question', 'Invoice number:', '', '[1, 2]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 3, 1, 2, 1, 2, 0.5, 0.188, 0.525, 0.2, 1, 'answer', 'A-1O7', 'Invoice number:', '[3]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 4, 1, 1, 3, NULL, 0.1, 0.208, 0.164, 0.22, 1, 'question', 'Invoice date:', '', '[4, 5]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 5, 1, 2, 1, 4, 0.5, 0.208, 0.558, 0.22, 1, 'answer', '4 March 2024', 'Invoice date:', '[6, 7, 8]', NULL, '2024-03-04', NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 6, 1, 1, 4, NULL, 0.1, 0.22799999999999998, 0.155, 0.24, 1, 'question', 'Description', '', '[9]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 7, 1, 1, 5, NULL, 0.30000000000000004, 0.22799999999999998, 0.31500000000000006, 0.24, 1, 'question', 'Qty', '', '[10]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 8, 1, 1, 6, NULL, 0.5, 0.22799999999999998, 0.525, 0.24, 1, 'question', 'Price', '', '[11]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 9, 1, 1, 7, NULL, 0.7000000000000001, 0.22799999999999998, 0.7300000000000001, 0.24, 1, 'question', 'Amount', '', '[12]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 10, 1, 2, 1, 6, 0.1, 0.24799999999999997, 0.14900000000000002, 0.25999999999999995, 1, 'answer', 'Café crème', 'Description', '[13, 14]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 11, 1, 2, 1, 7, 0.30000000000000004, 0.24799999999999997, 0.30500000000000005, 0.25999999999999995, 1, 'answer', '2', 'Qty', '[15]', 2, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 12, 1, 2, 1, 8, 0.5, 0.24799999999999997, 0.52, 0.25999999999999995, 1, 'answer', '4.50', 'Price', '[16]', 4.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 13, 1, 2, 1, 9, 0.7000000000000001, 0.24799999999999997, 0.7200000000000001, 0.25999999999999995, 1, 'answer', '9.00', 'Amount', '[17]', 9.00, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 14, 1, 2, 2, 6, 0.1, 0.26799999999999996, 0.159, 0.27999999999999997, 1, 'answer', 'Baker''s roll', 'Description', '[18, 19]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 15, 1, 2, 2, 7, 0.30000000000000004, 0.26799999999999996, 0.30500000000000005, 0.27999999999999997, 1, 'answer', '1', 'Qty', '[20]', 1, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 16, 1, 2, 2, 8, 0.5, 0.26799999999999996, 0.52, 0.27999999999999997, 1, 'answer', '3.50', 'Price', '[21]', 3.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 17, 1, 2, 2, 9, 0.7000000000000001, 0.26799999999999996, 0.7200000000000001, 0.27999999999999997, 1, 'answer', '3.50', 'Amount', '[22]', 3.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 18, 1, 1, 8, NULL, 0.1, 0.288, 0.13, 0.3, 1, 'question', 'Total:', '', '[23]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (2, 19, 1, 2, 1, 18, 0.5, 0.288, 0.544, 0.3, 1, 'answer', '12.50 EUR', 'Total:', '[24, 25]', 12.50, NULL, NULL, 'EUR', NULL, false, false);
INSERT INTO public.ft_entity VALUES (3, 1, 1, 1, 1, NULL, 0.1, 0.15, 0.135, 0.18, 1, 'header', 'Receipt', '', '[0]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (3, 2, 1, 1, 2, NULL, 0.1, 0.188, 0.125, 0.2, 1, 'question', 'Date:', '', '[1]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (3, 3, 1, 2, 1, 2, 0.5, 0.188, 0.553, 0.2, 1, 'answer', '15 May 2024', 'Date:', '[2, 3, 4]', NULL, '2024-05-15', NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (3, 4, 1, 1, 3, NULL, 0.1, 0.208, 0.13, 0.22, 1, 'question', 'Total:', '', '[5]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (3, 5, 1, 2, 1, 4, 0.5, 0.208, 0.539, 0.22, 1, 'answer', '7.20 EUR', 'Total:', '[6, 7]', 7.20, NULL, NULL, 'EUR', NULL, false, false);
INSERT INTO public.ft_entity VALUES (4, 1, 1, 1, 1, NULL, 0.1, 0.15, 0.13, 0.162, 1, 'question', 'Berth:', '', '[0]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (4, 2, 1, 2, 1, 1, 0.5, 0.15, 0.529, 0.162, 1, 'answer', 'Pier 4', 'Berth:', '[1, 2]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (4, 3, 1, 1, 2, NULL, 0.1, 0.16999999999999998, 0.15000000000000002, 0.182, 1, 'question', 'Signature:', '', '[3]', NULL, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.ft_entity VALUES (10, 1, 1, 1, 1, NULL, 0.1, 0.15, 0.159, 0.164, 1, 'header', 'Library card', '', '[0, 1]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 2, 1, 2, 1, 1, 0.1, 0.172, 0.125, 0.184, 1, 'question', 'Name:', 'Library card', '[2]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 3, 1, 3, 1, 2, 0.5, 0.172, 0.559, 0.184, 1, 'answer', 'Ada Lovelace', 'Library card > Name:', '[3, 4]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 4, 1, 2, 2, 1, 0.1, 0.19199999999999998, 0.135, 0.204, 1, 'question', 'Joined:', 'Library card', '[5]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 5, 1, 3, 1, 4, 0.5, 0.19199999999999998, 0.5780000000000001, 0.204, 1, 'answer', '10 December 2015', 'Library card > Joined:', '[6, 7, 8]', NULL, '2015-12-10', NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 6, 1, 2, 3, 1, 0.1, 0.21199999999999997, 0.12000000000000001, 0.22399999999999998, 1, 'question', 'Fee:', 'Library card', '[9]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 7, 1, 3, 1, 6, 0.5, 0.21199999999999997, 0.525, 0.22399999999999998, 1, 'answer', '12.50', 'Library card > Fee:', '[10]', 12.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 8, 1, 1, 2, NULL, 0.1, 0.23199999999999996, 0.189, 0.24399999999999997, 1, 'other', 'Branch: Marylebone', '', '[11, 12]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 9, 1, 1, 3, NULL, 0.1, 0.25199999999999995, 0.155, 0.26399999999999996, 1, 'question', 'Description', '', '[13]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 10, 1, 1, 4, NULL, 0.30000000000000004, 0.25199999999999995, 0.31500000000000006, 0.26399999999999996, 1, 'question', 'Qty', '', '[14]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 11, 1, 1, 5, NULL, 0.5, 0.25199999999999995, 0.525, 0.26399999999999996, 1, 'question', 'Price', '', '[15]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 12, 1, 1, 6, NULL, 0.7000000000000001, 0.25199999999999995, 0.7300000000000001, 0.26399999999999996, 1, 'question', 'Amount', '', '[16]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 13, 1, 2, 1, 9, 0.1, 0.27199999999999996, 0.125, 0.284, 1, 'answer', 'Atlas', 'Description', '[17]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 14, 1, 2, 1, 10, 0.30000000000000004, 0.27199999999999996, 0.30500000000000005, 0.284, 1, 'answer', '2', 'Qty', '[18]', 2, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 15, 1, 2, 1, 11, 0.5, 0.27199999999999996, 0.52, 0.284, 1, 'answer', '1.50', 'Price', '[19]', 1.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 16, 1, 2, 1, 12, 0.7000000000000001, 0.27199999999999996, 0.7200000000000001, 0.284, 1, 'answer', '3.00', 'Amount', '[20]', 3.00, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 17, 1, 2, 2, 9, 0.1, 0.292, 0.135, 0.304, 1, 'answer', 'Almanac', 'Description', '[21]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 18, 1, 1, 7, NULL, 0.1, 0.8, 0.2, 0.812, 1, 'answer', 'Renewed', '', '[25]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 19, 1, 2, 2, 10, 0.30000000000000004, 0.292, 0.30500000000000005, 0.304, 1, 'answer', '4', 'Qty', '[22]', 4, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 20, 1, 2, 2, 11, 0.5, 0.292, 0.52, 0.304, 1, 'answer', '0.25', 'Price', '[23]', 0.25, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (10, 21, 1, 2, 2, 12, 0.7, 0.292, 0.72, 0.304, 1, 'answer', '1.00', 'Amount', '[24]', 1.00, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 1, 1, 1, 1, NULL, 0.1, 0.15, 0.135, 0.18, 1, 'header', 'Invoice', '', '[0]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 2, 1, 1, 2, NULL, 0.1, 0.188, 0.17400000000000002, 0.2, 1, 'question', 'Invoice number:', '', '[1, 2]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 3, 1, 2, 1, 2, 0.5, 0.188, 0.525, 0.2, 1, 'answer', 'A-107', 'Invoice number:', '[3]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 4, 1, 1, 3, NULL, 0.1, 0.208, 0.164, 0.22, 1, 'question', 'Invoice date:', '', '[4, 5]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 5, 1, 2, 1, 4, 0.5, 0.208, 0.558, 0.22, 1, 'answer', '4 March 2024', 'Invoice date:', '[6, 7, 8]', NULL, '2024-03-04', NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 6, 1, 1, 4, NULL, 0.1, 0.22799999999999998, 0.155, 0.24, 1, 'question', 'Description', '', '[9]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 7, 1, 1, 5, NULL, 0.30000000000000004, 0.22799999999999998, 0.31500000000000006, 0.24, 1, 'question', 'Qty', '', '[10]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 8, 1, 1, 6, NULL, 0.5, 0.22799999999999998, 0.525, 0.24, 1, 'question', 'Price', '', '[11]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 9, 1, 1, 7, NULL, 0.7000000000000001, 0.22799999999999998, 0.7300000000000001, 0.24, 1, 'question', 'Amount', '', '[12]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 10, 1, 2, 1, 6, 0.1, 0.24799999999999997, 0.14900000000000002, 0.25999999999999995, 1, 'answer', 'Café crème', 'Description', '[13, 14]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 11, 1, 2, 1, 7, 0.30000000000000004, 0.24799999999999997, 0.30500000000000005, 0.25999999999999995, 1, 'answer', '2', 'Qty', '[15]', 2, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 12, 1, 2, 1, 8, 0.5, 0.24799999999999997, 0.52, 0.25999999999999995, 1, 'answer', '4.50', 'Price', '[16]', 4.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 13, 1, 2, 1, 9, 0.7000000000000001, 0.24799999999999997, 0.7200000000000001, 0.25999999999999995, 1, 'answer', '9.00', 'Amount', '[17]', 9.00, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 14, 1, 2, 2, 6, 0.1, 0.26799999999999996, 0.159, 0.27999999999999997, 1, 'answer', 'Baker''s roll', 'Description', '[18, 19]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 15, 1, 2, 2, 7, 0.30000000000000004, 0.26799999999999996, 0.30500000000000005, 0.27999999999999997, 1, 'answer', '1', 'Qty', '[20]', 1, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 16, 1, 2, 2, 8, 0.5, 0.26799999999999996, 0.52, 0.27999999999999997, 1, 'answer', '3.50', 'Price', '[21]', 3.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 17, 1, 2, 2, 9, 0.7000000000000001, 0.26799999999999996, 0.7200000000000001, 0.27999999999999997, 1, 'answer', '3.50', 'Amount', '[22]', 3.50, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 18, 1, 1, 8, NULL, 0.1, 0.288, 0.13, 0.3, 1, 'question', 'Total:', '', '[23]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (12, 19, 1, 2, 1, 18, 0.5, 0.288, 0.544, 0.3, 1, 'answer', '12.50 EUR', 'Total:', '[24, 25]', 12.50, NULL, NULL, 'EUR', NULL, false, false);
INSERT INTO public.ft_entity VALUES (13, 1, 1, 1, 1, NULL, 0.1, 0.15, 0.13, 0.162, 1, 'question', 'Berth:', '', '[0]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (13, 2, 1, 2, 1, 1, 0.5, 0.15, 0.529, 0.162, 1, 'answer', 'Pier 4', 'Berth:', '[1, 2]', NULL, NULL, NULL, NULL, NULL, false, false);
INSERT INTO public.ft_entity VALUES (13, 3, 1, 1, 2, NULL, 0.1, 0.16999999999999998, 0.15000000000000002, 0.182, 1, 'question', 'Signature:', '', '[3]', NULL, NULL, NULL, NULL, NULL, false, true);
INSERT INTO public.ft_extraction VALUES (2, 2, '895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69', 'key-1', 'rapidocr-1', 'model-1', 'review', true, 0, NULL, NULL);
INSERT INTO public.ft_extraction VALUES (3, 4, 'c4c1bd29bbbedf0bd635c0a0c26c028c6723fa672996dcf28ba2c5ed95447199', 'key-1', 'rapidocr-1', 'model-1', 'done', true, 0, NULL, NULL);
INSERT INTO public.ft_extraction VALUES (4, 5, '23fd13ae06c0822cd528e94620611a0d833e50a045cf5999472c83241c17db6b', 'key-1', 'rapidocr-1', 'model-1', 'review', true, 0, NULL, NULL);
INSERT INTO public.ft_extraction VALUES (1, 1, '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', 'key-1', 'rapidocr-1', 'model-1', 'review', true, 0, NULL, NULL);
INSERT INTO public.ft_extraction VALUES (10, 1, '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', 'key-1', 'rapidocr-1', 'model-1', 'done', true, 6, NULL, NULL);
INSERT INTO public.ft_extraction VALUES (12, 2, '895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69', 'key-1', 'rapidocr-1', 'model-1', 'done', true, 2, 'Grace', '2026-12-27 07:39:56.55353+00');
INSERT INTO public.ft_extraction VALUES (13, 5, '23fd13ae06c0822cd528e94620611a0d833e50a045cf5999472c83241c17db6b', 'key-1', 'rapidocr-1', 'model-1', 'done', true, 1, 'Alan', '2026-12-27 07:39:56.604013+00');
INSERT INTO public.ft_field VALUES (1, 1, 2, 3, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (1, 2, 2, 5, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (1, 3, 6, 7, 0.2, NULL, NULL);
INSERT INTO public.ft_field VALUES (1, 4, 9, 13, 1, 1, 1);
INSERT INTO public.ft_field VALUES (1, 5, 10, 14, 1, 1, 1);
INSERT INTO public.ft_field VALUES (1, 6, 11, 15, 1, 1, 1);
INSERT INTO public.ft_field VALUES (1, 7, 12, 16, 1, 1, 1);
INSERT INTO public.ft_field VALUES (1, 8, 9, 17, 1, 1, 2);
INSERT INTO public.ft_field VALUES (1, 9, 10, 18, 1, 1, 2);
INSERT INTO public.ft_field VALUES (1, 10, 11, 19, 1, 1, 2);
INSERT INTO public.ft_field VALUES (2, 1, 2, 3, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (2, 2, 4, 5, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (2, 3, 6, 10, 1, 1, 1);
INSERT INTO public.ft_field VALUES (2, 4, 7, 11, 1, 1, 1);
INSERT INTO public.ft_field VALUES (2, 5, 8, 12, 1, 1, 1);
INSERT INTO public.ft_field VALUES (2, 6, 9, 13, 1, 1, 1);
INSERT INTO public.ft_field VALUES (2, 7, 6, 14, 1, 1, 2);
INSERT INTO public.ft_field VALUES (2, 8, 7, 15, 1, 1, 2);
INSERT INTO public.ft_field VALUES (2, 9, 8, 16, 1, 1, 2);
INSERT INTO public.ft_field VALUES (2, 10, 9, 17, 1, 1, 2);
INSERT INTO public.ft_field VALUES (2, 11, 18, 19, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (3, 1, 2, 3, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (3, 2, 4, 5, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (4, 1, 1, 2, 0.1, NULL, NULL);
INSERT INTO public.ft_field VALUES (10, 1, 2, 3, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (10, 2, 4, 5, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (10, 3, 6, 7, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (10, 4, 9, 13, 1, 1, 1);
INSERT INTO public.ft_field VALUES (10, 5, 10, 14, 1, 1, 1);
INSERT INTO public.ft_field VALUES (10, 6, 11, 15, 1, 1, 1);
INSERT INTO public.ft_field VALUES (10, 7, 12, 16, 1, 1, 1);
INSERT INTO public.ft_field VALUES (10, 8, 9, 17, 1, 1, 2);
INSERT INTO public.ft_field VALUES (10, 9, 10, 19, 1, 1, 2);
INSERT INTO public.ft_field VALUES (10, 10, 11, 20, 1, 1, 2);
INSERT INTO public.ft_field VALUES (10, 11, 12, 21, 1, 1, 2);
INSERT INTO public.ft_field VALUES (12, 1, 2, 3, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (12, 2, 4, 5, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (12, 3, 6, 10, 1, 1, 1);
INSERT INTO public.ft_field VALUES (12, 4, 7, 11, 1, 1, 1);
INSERT INTO public.ft_field VALUES (12, 5, 8, 12, 1, 1, 1);
INSERT INTO public.ft_field VALUES (12, 6, 9, 13, 1, 1, 1);
INSERT INTO public.ft_field VALUES (12, 7, 6, 14, 1, 1, 2);
INSERT INTO public.ft_field VALUES (12, 8, 7, 15, 1, 1, 2);
INSERT INTO public.ft_field VALUES (12, 9, 8, 16, 1, 1, 2);
INSERT INTO public.ft_field VALUES (12, 10, 9, 17, 1, 1, 2);
INSERT INTO public.ft_field VALUES (12, 11, 18, 19, 1, NULL, NULL);
INSERT INTO public.ft_field VALUES (13, 1, 1, 2, 0.1, NULL, NULL);
INSERT INTO public.ft_finding VALUES (2, 1, 1, NULL, 'column_required', 'error', 'invoices.vendor is required, but was not found.');
INSERT INTO public.ft_finding VALUES (4, 1, 1, 2, 'low_confidence', 'warning', 'The field''s confidence is 0.10, below 0.5.');
INSERT INTO public.ft_finding VALUES (4, 2, NULL, NULL, 'many_doubtful_fields', 'error', '1 of 1 fields have a confidence below 0.5.');
INSERT INTO public.ft_finding VALUES (1, 1, 1, 7, 'low_confidence', 'warning', 'The field''s confidence is 0.20, below 0.5.');
INSERT INTO public.ft_finding VALUES (1, 2, 1, 3, 'column_conflict', 'error', 'library_cards.holder is NULL, because the document gives several values: "Ada Lovelace", "10 December 2015".');
INSERT INTO public.ft_finding VALUES (12, 1, 1, NULL, 'column_required', 'warning', 'invoices.vendor is required, but was not found.');
INSERT INTO public.ft_finding VALUES (13, 1, 1, 2, 'low_confidence', 'warning', 'The field''s confidence is 0.10, below 0.5.');
INSERT INTO public.ft_finding VALUES (13, 2, NULL, NULL, 'many_doubtful_fields', 'warning', '1 of 1 fields have a confidence below 0.5.');
INSERT INTO public.ft_named_value VALUES (2, 'invoices', 'invoice_number', 'A-1O7', 'link', 1, 1, 1, 3, 0.5, 0.188, 0.525, 0.2, 1, 'A-1O7', NULL, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (2, 'invoices', 'invoice_date', '4 March 2024', 'link', 1, 2, 1, 5, 0.5, 0.208, 0.558, 0.22, 1, NULL, NULL, '2024-03-04', NULL);
INSERT INTO public.ft_named_value VALUES (2, 'invoices', 'currency', '12.50 EUR', 'beside', 1, 3, 1, 19, 0.5, 0.288, 0.544, 0.3, 0.6, 'EUR', NULL, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (2, 'invoices', 'total', '12.50 EUR', 'link', 1, 4, 1, 19, 0.5, 0.288, 0.544, 0.3, 1, NULL, 12.50, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (3, 'receipts', 'receipt_date', '15 May 2024', 'link', 1, 1, 1, 3, 0.5, 0.188, 0.553, 0.2, 1, NULL, NULL, '2024-05-15', NULL);
INSERT INTO public.ft_named_value VALUES (3, 'receipts', 'currency', '7.20 EUR', 'beside', 1, 2, 1, 5, 0.5, 0.208, 0.539, 0.22, 0.6, 'EUR', NULL, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (3, 'receipts', 'total', '7.20 EUR', 'link', 1, 3, 1, 5, 0.5, 0.208, 0.539, 0.22, 1, NULL, 7.20, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (1, 'library_cards', 'fee', '12.5', 'link', 1, 1, 1, 7, 0.5, 0.21199999999999997, 0.52, 0.22399999999999998, 0.2, NULL, 12.5, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (10, 'library_cards', 'holder', 'Ada Lovelace', 'link', 1, 1, 1, 3, 0.5, 0.172, 0.559, 0.184, 1, 'Ada Lovelace', NULL, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (10, 'library_cards', 'joined', '10 December 2015', 'link', 1, 2, 1, 5, 0.5, 0.19199999999999998, 0.5780000000000001, 0.204, 1, NULL, NULL, '2015-12-10', NULL);
INSERT INTO public.ft_named_value VALUES (10, 'library_cards', 'fee', '12.50', 'link', 1, 3, 1, 7, 0.5, 0.21199999999999997, 0.525, 0.22399999999999998, 1, NULL, 12.50, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (12, 'invoices', 'invoice_number', 'A-107', 'link', 1, 1, 1, 3, 0.5, 0.188, 0.525, 0.2, 1, 'A-107', NULL, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (12, 'invoices', 'invoice_date', '4 March 2024', 'link', 1, 2, 1, 5, 0.5, 0.208, 0.558, 0.22, 1, NULL, NULL, '2024-03-04', NULL);
INSERT INTO public.ft_named_value VALUES (12, 'invoices', 'currency', '12.50 EUR', 'beside', 1, 3, 1, 19, 0.5, 0.288, 0.544, 0.3, 0.6, 'EUR', NULL, NULL, NULL);
INSERT INTO public.ft_named_value VALUES (12, 'invoices', 'total', '12.50 EUR', 'link', 1, 4, 1, 19, 0.5, 0.288, 0.544, 0.3, 1, NULL, 12.50, NULL, NULL);
INSERT INTO public.ft_page VALUES (1, 1, 1, 0, 25, 'ocr', 'Library card
Name:
Ada Lovelace
Joined:
10 December 2015
Fee:
12.5O
Branch: Marylebone
Description
Qty
Price
Amount
Atlas
2
1.50
3.00
Almanac
4
0.25
1.00');
INSERT INTO public.ft_page VALUES (2, 1, 1, 0, 26, 'ocr', 'Invoice
Invoice number:
A-1O7
Invoice date:
4 March 2024
Description
Qty
Price
Amount
Café crème
2
4.50
9.00
Baker''s roll
1
3.50
3.50
Total:
12.50 EUR');
INSERT INTO public.ft_page VALUES (3, 1, 1, 0, 8, 'ocr', 'Receipt
Date:
15 May 2024
Total:
7.20 EUR');
INSERT INTO public.ft_page VALUES (4, 1, 1, 0, 4, 'ocr', 'Berth:
Pier 4
Signature:');
INSERT INTO public.ft_page VALUES (10, 1, 1, 0, 26, 'ocr', 'Library card
Name:
Ada Lovelace
Joined:
10 December 2015
Fee:
12.50
Branch: Marylebone
Description
Qty
Price
Amount
Atlas
2
1.50
3.00
Almanac
Renewed
4
0.25
1.00');
INSERT INTO public.ft_page VALUES (12, 1, 1, 0, 26, 'ocr', 'Invoice
Invoice number:
A-107
Invoice date:
4 March 2024
Description
Qty
Price
Amount
Café crème
2
4.50
9.00
Baker''s roll
1
3.50
3.50
Total:
12.50 EUR');
INSERT INTO public.ft_page VALUES (13, 1, 1, 0, 4, 'ocr', 'Berth:
Pier 4
Signature:');
INSERT INTO public.ft_prediction VALUES (1, '\x785e9594e18e82301084dfa5bf3717b68a22af4288a9d03b1b4b8b50628cf1dd6f8b27d278b91eff4cfa65d89d9db128cca035dc98344e39257b961737a6c5416a96b3a314b5ec1830adccf8542480657927fe899c07d93b65cd1ce26509ac151d69b23c99d3c2f497507005eb398d31ed7481f606b6902d52df2d50c7640ea7a349a77d65cda7aaa5a924adfec1e7eb58770c77470424af622be3ea1f0cb918d521efa2cc2664de0f86dbf9dad9dfd7c5c0fe5d040edcc7487078603f06c1799f9a536c5f998c4ccd830047a6e6749d977238f5dbc5b93f13e14e1cf44fd74ecad45435e564d353892aab87c63c6ae8eba7cc17cb33609dd5942856cbbeea543b36cebb3921bb09390fc277f91abe63320183516edf768a221a48501c9f9f118d1da8bc7ed4ce5e1ed354526bff0b39e00a700d98d27398f7d1ab09dc006e0133f07f31bfa0e4c4bd2cbf01120a767a');
INSERT INTO public.ft_prediction VALUES (2, '\x785e8d93eb6a84301085df25bf87e264bdbf8ac892d5b40d8dd1f5c25216dfbd13b7ab912e8df847988f93338739456126ade1cea419d5a8e4c0f2e2ceb4b848cd72f629452d7b064c2bb38c8aa02c67a29fc07592c3a85ae322087c0f0933dcf62aa7b204d6899e1e6539fa0443887c82312490baa2279f6876609123cbe2011d6f1e78020c5dfb916bff6f7e48816c01c61e3876e1c403272e9c7ae0149072dc9c786c730af4b06d4ec96eb0c736a788377867fbd589723ac0ff57e321f05dc898ccf4c2282efab7235fcad4541135ca66a0f3af5a3d35e6511f5b1b653e581e01eb5b2d09abe550f5aa5bba625f5e917845ae93b01dfcdecf93753e19359ebb5e55724fa42b219a76a24659a37d7b7b78a9a4d6f62f030c001190d3b46acdbbaaa521a93c78cbaca127b79c22600418bf00cb99bef207d8095d16');
INSERT INTO public.ft_prediction VALUES (3, '\x785e85cdc10a83301084e17799f31e6aad0a7995b08714170c2cdbd6447a90bcbb4110f4e4793efef1de16555a2196638e92e0fc0a0d6f51384c12469941d068fbe41fcca5ea03fc1649397eec4c9a2b0996fed7c6935a7a3113be61aeb770cd5db2bb4bf6349c836de1c2bc01b8f748ab');
INSERT INTO public.ft_prediction VALUES (4, '\x785e6d8dc10a83401043ff25e7a5a8bdedaf2c836ced084387d1ba2b1ea4ffee20081e4a6ec94b9292adaa61075b952a5c10d30ecd2f56447c572e552643808a9d616a887ece5f48b6b2f17207dad01105cc79f14dc4e6ec7efa61b251de6c03bbf768ef1bff6e9e7ee3a2034cc6363a');
INSERT INTO public.ft_prediction VALUES (10, '\x785e9594e18e82301084dfa5bf3717b68a22af4288a9d03b1b4b8b50628cf1dd6f8b27d278b91eff4cfa65d89d9db128cca035dc98344e39257b961737a6c5416a96b3a314b5ec1830adccf8542480657927fe899c07d93b65cd1ce26509ac151d69b23c99d3c2f497507005eb398d31ed7481f606b6902d52df2d50c7640ea7a349a77d65cda7aaa5a924adfec1e7eb58770c77470424af622be3ea1f0cb918d521efa2cc2664de0f86dbf9dad9dfd7c5c0fe5d040edcc7487078603f06c1799f9a536c5f998c4ccd830047a6e6749d977238f5dbc5b93f13e14e1cf44fd74ecad45435e564d353892aab87c63c6ae8eba7cc17cb33609dd5942856cbbeea543b36cebb3921bb09390fc277f91abe63320183516edf768a221a48501c9f9f118d1da8bc7ed4ce5e1ed354526bff0b39e00a700d98d27398f7d1ab09dc006e0133f07f31bfa0e4c4bd2cbf01120a767a');
INSERT INTO public.ft_prediction VALUES (12, '\x785e8d93eb6a84301085df25bf87e264bdbf8ac892d5b40d8dd1f5c25216dfbd13b7ab912e8df847988f93338739456126ade1cea419d5a8e4c0f2e2ceb4b848cd72f629452d7b064c2bb38c8aa02c67a29fc07592c3a85ae322087c0f0933dcf62aa7b204d6899e1e6539fa0443887c82312490baa2279f6876609123cbe2011d6f1e78020c5dfb916bff6f7e48816c01c61e3876e1c403272e9c7ae0149072dc9c786c730af4b06d4ec96eb0c736a788377867fbd589723ac0ff57e321f05dc898ccf4c2282efab7235fcad4541135ca66a0f3af5a3d35e6511f5b1b653e581e01eb5b2d09abe550f5aa5bba625f5e917845ae93b01dfcdecf93753e19359ebb5e55724fa42b219a76a24659a37d7b7b78a9a4d6f62f030c001190d3b46acdbbaaa521a93c78cbaca127b79c22600418bf00cb99bef207d8095d16');
INSERT INTO public.ft_prediction VALUES (13, '\x785e6d8dc10a83401043ff25e7a5a8bdedaf2c836ced084387d1ba2b1ea4ffee20081e4a6ec94b9292adaa61075b952a5c10d30ecd2f56447c572e552643808a9d616a887ece5f48b6b2f17207dad01105cc79f14dc4e6ec7efa61b251de6c03bbf768ef1bff6e9e7ee3a2034cc6363a');
INSERT INTO public.ft_publication VALUES (4, 4, 3, '2026-12-27 07:39:51.007325+00', NULL);
INSERT INTO public.ft_publication VALUES (1, 1, 1, '2026-12-27 07:39:49.310006+00', '2026-12-27 07:39:52.208371+00');
INSERT INTO public.ft_publication VALUES (11, 1, 10, '2026-12-27 07:39:55.723294+00', NULL);
INSERT INTO public.ft_publication VALUES (2, 2, 2, '2026-12-27 07:39:50.068196+00', '2026-12-27 07:39:56.489372+00');
INSERT INTO public.ft_publication VALUES (3, 3, 2, '2026-12-27 07:39:50.559382+00', '2026-12-27 07:39:56.489372+00');
INSERT INTO public.ft_publication VALUES (14, 2, 12, '2026-12-27 07:39:56.55353+00', NULL);
INSERT INTO public.ft_publication VALUES (15, 3, 12, '2026-12-27 07:39:56.55353+00', NULL);
INSERT INTO public.ft_publication VALUES (5, 5, 4, '2026-12-27 07:39:51.434978+00', '2026-12-27 07:39:56.604013+00');
INSERT INTO public.ft_publication VALUES (16, 5, 13, '2026-12-27 07:39:56.604013+00', NULL);
INSERT INTO public.ft_record VALUES (2, 'invoices', 1, NULL);
INSERT INTO public.ft_record VALUES (3, 'receipts', 1, NULL);
INSERT INTO public.ft_record VALUES (1, 'library_cards', 1, NULL);
INSERT INTO public.ft_record VALUES (10, 'library_cards', 1, NULL);
INSERT INTO public.ft_record VALUES (12, 'invoices', 1, NULL);
INSERT INTO public.ft_row VALUES (1, 1, 1, 1, 0.9, 'item', 'Atlas', NULL, 2, 1.50, 3.00, '["Atlas", "2", "1.50", "3.00"]');
INSERT INTO public.ft_row VALUES (1, 1, 2, 1, 0.9, 'item', 'Almanac', NULL, 4, 0.25, NULL, '["Almanac", "4", "0.25", null]');
INSERT INTO public.ft_row VALUES (2, 1, 1, 1, 0.9, 'item', 'Café crème', 'EUR', 2, 4.50, 9.00, '["Café crème", "2", "4.50", "9.00"]');
INSERT INTO public.ft_row VALUES (2, 1, 2, 1, 0.9, 'item', 'Baker''s roll', 'EUR', 1, 3.50, 3.50, '["Baker''s roll", "1", "3.50", "3.50"]');
INSERT INTO public.ft_row VALUES (10, 1, 1, 1, 0.9, 'item', 'Atlas', NULL, 2, 1.50, 3.00, '["Atlas", "2", "1.50", "3.00"]');
INSERT INTO public.ft_row VALUES (10, 1, 2, 1, 1, 'item', 'Almanac', NULL, 4, 0.25, 1.00, '["Almanac", "4", "0.25", "1.00"]');
INSERT INTO public.ft_row VALUES (12, 1, 1, 1, 0.9, 'item', 'Café crème', 'EUR', 2, 4.50, 9.00, '["Café crème", "2", "4.50", "9.00"]');
INSERT INTO public.ft_row VALUES (12, 1, 2, 1, 0.9, 'item', 'Baker''s roll', 'EUR', 1, 3.50, 3.50, '["Baker''s roll", "1", "3.50", "3.50"]');
INSERT INTO public.ft_run VALUES (1, 1, 0, 0, 0, 0, 1, 'extract', '', 'server', 'model-1', 'running', NULL, '2026-12-27 07:39:48.658151+00', '2026-12-27 08:39:48.658151+00', NULL);
INSERT INTO public.ft_run VALUES (2, 0, 1, 0, 0, 0, 1, 'extract', '', 'server', 'model-1', 'running', NULL, '2026-12-27 07:39:49.407397+00', '2026-12-27 08:39:49.407397+00', NULL);
INSERT INTO public.ft_run VALUES (3, 0, 1, 0, 0, 0, 1, 'extract', '', 'server', 'model-1', 'running', NULL, '2026-12-27 07:39:50.11773+00', '2026-12-27 08:39:50.11773+00', NULL);
INSERT INTO public.ft_run VALUES (4, 1, 0, 0, 0, 0, 1, 'extract', '', 'server', 'model-1', 'running', NULL, '2026-12-27 07:39:50.572093+00', '2026-12-27 08:39:50.572093+00', NULL);
INSERT INTO public.ft_run VALUES (5, 0, 1, 0, 0, 0, 1, 'extract', '', 'server', 'model-1', 'running', NULL, '2026-12-27 07:39:51.028356+00', '2026-12-27 08:39:51.028356+00', NULL);
INSERT INTO public.ft_schema_version VALUES ('0003');
INSERT INTO public.ft_source VALUES (4, 100, 4, '/inbox/receipt.pdf', 'c4c1bd29bbbedf0bd635c0a0c26c028c6723fa672996dcf28ba2c5ed95447199-4', 'c4c1bd29bbbedf0bd635c0a0c26c028c6723fa672996dcf28ba2c5ed95447199', NULL, 3, '2024-03-04 05:06:07+00', '2026-12-27 07:39:50.984176+00', '2026-12-27 07:39:51.007325+00');
INSERT INTO public.ft_source VALUES (1, 100, 1, '/inbox/card.pdf', '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14-1', '4b9ef18dfa8b0a84da7bdcd11444f0d5cf20ad8282df512ccbe74af7fc854e14', NULL, 10, '2024-03-04 05:06:07+00', '2026-12-27 07:39:49.263027+00', '2026-12-27 07:39:49.310006+00');
INSERT INTO public.ft_source VALUES (2, 100, 2, '/inbox/invoice.pdf', '895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69-2', '895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69', NULL, 12, '2024-03-04 05:06:07+00', '2026-12-27 07:39:50.040473+00', '2026-12-27 07:39:50.068196+00');
INSERT INTO public.ft_source VALUES (3, 100, 3, '/inbox/invoice-copy.pdf', '895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69-3', '895fee66939887aa831e18fb6b222d9764ba43c45bf672c435b2684392c2cf69', NULL, 12, '2024-03-04 05:06:07+00', '2026-12-27 07:39:50.539479+00', '2026-12-27 07:39:50.559382+00');
INSERT INTO public.ft_source VALUES (5, 100, 5, '/inbox/berth.pdf', '23fd13ae06c0822cd528e94620611a0d833e50a045cf5999472c83241c17db6b-5', '23fd13ae06c0822cd528e94620611a0d833e50a045cf5999472c83241c17db6b', NULL, 13, '2024-03-04 05:06:07+00', '2026-12-27 07:39:51.419284+00', '2026-12-27 07:39:51.434978+00');
INSERT INTO public.ft_table VALUES (1, 1, 1, 'items', NULL, '["Description", "Qty", "Price", "Amount"]');
INSERT INTO public.ft_table VALUES (2, 1, 1, 'items', NULL, '["Description", "Qty", "Price", "Amount"]');
INSERT INTO public.ft_table VALUES (10, 1, 1, 'items', NULL, '["Description", "Qty", "Price", "Amount"]');
INSERT INTO public.ft_table VALUES (12, 1, 1, 'items', NULL, '["Description", "Qty", "Price", "Amount"]');
INSERT INTO public.ft_type VALUES ('library_cards', '6dddde7583f101d5', '{"name":"library_cards","recognise":{"any":["library card"]},"columns":{"holder":{"questions":[["name"]],"required":true},"joined":{"type":"date","questions":[["joined"]]},"fee":{"type":"money","questions":[["fee"]],"max":"99.99"}}}');
INSERT INTO public.ft_typing VALUES (1, '5fbbf0b974ae1872', NULL);
INSERT INTO public.ft_typing VALUES (2, '5fbbf0b974ae1872', NULL);
INSERT INTO public.ft_typing VALUES (3, '5fbbf0b974ae1872', NULL);
INSERT INTO public.ft_typing VALUES (4, '5fbbf0b974ae1872', NULL);
INSERT INTO public.ft_typing VALUES (10, '5fbbf0b974ae1872', NULL);
INSERT INTO public.ft_typing VALUES (12, '5fbbf0b974ae1872', NULL);
INSERT INTO public.ft_typing VALUES (13, '5fbbf0b974ae1872', NULL);
SELECT pg_catalog.setval('public.ft_change_seq_seq', 17, true);
SELECT pg_catalog.setval('public.ft_correction_correction_id_seq', 6, true);
SELECT pg_catalog.setval('public.ft_extraction_extraction_id_seq', 13, true);
SELECT pg_catalog.setval('public.ft_publication_publication_id_seq', 16, true);
SELECT pg_catalog.setval('public.ft_run_run_id_seq', 5, true);
SELECT pg_catalog.setval('public.ft_source_source_id_seq', 5, true);
ALTER TABLE ONLY public.ft_cell
    ADD CONSTRAINT ft_cell_pk PRIMARY KEY (extraction_id, table_no, row_no, column_no);
ALTER TABLE ONLY public.ft_change
    ADD CONSTRAINT ft_change_pk PRIMARY KEY (seq);
ALTER TABLE ONLY public.ft_content_page
    ADD CONSTRAINT ft_content_page_pk PRIMARY KEY (sha256, reader, page);
ALTER TABLE ONLY public.ft_content
    ADD CONSTRAINT ft_content_pk PRIMARY KEY (sha256);
ALTER TABLE ONLY public.ft_correction
    ADD CONSTRAINT ft_correction_pk PRIMARY KEY (correction_id);
ALTER TABLE ONLY public.ft_entity
    ADD CONSTRAINT ft_entity_pk PRIMARY KEY (extraction_id, entity_id);
ALTER TABLE ONLY public.ft_extraction
    ADD CONSTRAINT ft_extraction_pk PRIMARY KEY (extraction_id);
ALTER TABLE ONLY public.ft_field
    ADD CONSTRAINT ft_field_pk PRIMARY KEY (extraction_id, field_no);
ALTER TABLE ONLY public.ft_finding
    ADD CONSTRAINT ft_finding_pk PRIMARY KEY (extraction_id, finding_no);
ALTER TABLE ONLY public.ft_job
    ADD CONSTRAINT ft_job_pk PRIMARY KEY (uri);
ALTER TABLE ONLY public.ft_line
    ADD CONSTRAINT ft_line_pk PRIMARY KEY (extraction_id, entity_id, line_no);
ALTER TABLE ONLY public.ft_named_value
    ADD CONSTRAINT ft_named_value_pk PRIMARY KEY (extraction_id, type_name, part_no, column_name);
ALTER TABLE ONLY public.ft_page
    ADD CONSTRAINT ft_page_pk PRIMARY KEY (extraction_id, page);
ALTER TABLE ONLY public.ft_prediction
    ADD CONSTRAINT ft_prediction_pk PRIMARY KEY (extraction_id);
ALTER TABLE ONLY public.ft_publication
    ADD CONSTRAINT ft_publication_pk PRIMARY KEY (publication_id);
ALTER TABLE ONLY public.ft_record
    ADD CONSTRAINT ft_record_pk PRIMARY KEY (extraction_id, type_name, part_no);
ALTER TABLE ONLY public.ft_row
    ADD CONSTRAINT ft_row_pk PRIMARY KEY (extraction_id, table_no, row_no);
ALTER TABLE ONLY public.ft_run
    ADD CONSTRAINT ft_run_pk PRIMARY KEY (run_id);
ALTER TABLE ONLY public.ft_schema_version
    ADD CONSTRAINT ft_schema_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.ft_source
    ADD CONSTRAINT ft_source_pk PRIMARY KEY (source_id);
ALTER TABLE ONLY public.ft_table
    ADD CONSTRAINT ft_table_pk PRIMARY KEY (extraction_id, table_no);
ALTER TABLE ONLY public.ft_type
    ADD CONSTRAINT ft_type_pk PRIMARY KEY (name);
ALTER TABLE ONLY public.ft_typing
    ADD CONSTRAINT ft_typing_pk PRIMARY KEY (extraction_id);
CREATE INDEX ft_correction_sha256_ix ON public.ft_correction USING btree (sha256);
CREATE INDEX ft_extraction_sha256_ix ON public.ft_extraction USING btree (sha256);
CREATE INDEX ft_job_claimed_by_ix ON public.ft_job USING btree (claimed_by);
CREATE INDEX ft_publication_extraction_id_ix ON public.ft_publication USING btree (extraction_id);
CREATE INDEX ft_publication_source_id_ix ON public.ft_publication USING btree (source_id);
CREATE INDEX ft_record_identity_ix ON public.ft_record USING btree (identity);
CREATE INDEX ft_run_status_ix ON public.ft_run USING btree (status);
CREATE INDEX ft_source_extraction_id_ix ON public.ft_source USING btree (extraction_id);
CREATE INDEX ft_source_run_id_ix ON public.ft_source USING btree (run_id);
CREATE UNIQUE INDEX ft_source_uri_ix ON public.ft_source USING btree (uri);
CREATE INDEX ft_typing_types_key_ix ON public.ft_typing USING btree (types_key);
ALTER TABLE ONLY public.ft_cell
    ADD CONSTRAINT ft_cell_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_content_page
    ADD CONSTRAINT ft_content_page_sha256_fk FOREIGN KEY (sha256) REFERENCES public.ft_content(sha256) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_correction
    ADD CONSTRAINT ft_correction_sha256_fk FOREIGN KEY (sha256) REFERENCES public.ft_content(sha256) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_entity
    ADD CONSTRAINT ft_entity_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_extraction
    ADD CONSTRAINT ft_extraction_run_id_fk FOREIGN KEY (run_id) REFERENCES public.ft_run(run_id);
ALTER TABLE ONLY public.ft_extraction
    ADD CONSTRAINT ft_extraction_sha256_fk FOREIGN KEY (sha256) REFERENCES public.ft_content(sha256);
ALTER TABLE ONLY public.ft_field
    ADD CONSTRAINT ft_field_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_finding
    ADD CONSTRAINT ft_finding_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_job
    ADD CONSTRAINT ft_job_claimed_by_fk FOREIGN KEY (claimed_by) REFERENCES public.ft_run(run_id);
ALTER TABLE ONLY public.ft_line
    ADD CONSTRAINT ft_line_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_named_value
    ADD CONSTRAINT ft_named_value_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_page
    ADD CONSTRAINT ft_page_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_prediction
    ADD CONSTRAINT ft_prediction_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_publication
    ADD CONSTRAINT ft_publication_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id);
ALTER TABLE ONLY public.ft_publication
    ADD CONSTRAINT ft_publication_source_id_fk FOREIGN KEY (source_id) REFERENCES public.ft_source(source_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_record
    ADD CONSTRAINT ft_record_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_row
    ADD CONSTRAINT ft_row_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_source
    ADD CONSTRAINT ft_source_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id);
ALTER TABLE ONLY public.ft_source
    ADD CONSTRAINT ft_source_run_id_fk FOREIGN KEY (run_id) REFERENCES public.ft_run(run_id);
ALTER TABLE ONLY public.ft_table
    ADD CONSTRAINT ft_table_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ft_typing
    ADD CONSTRAINT ft_typing_extraction_id_fk FOREIGN KEY (extraction_id) REFERENCES public.ft_extraction(extraction_id) ON DELETE CASCADE;
