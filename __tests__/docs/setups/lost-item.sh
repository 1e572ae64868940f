# A ledger that selected three messages, lost the second, and calls itself complete.
mkdir out
printf '{"id": "%s"}\n' m1 m2 m3 > out/selection.jsonl
cat > out/outcomes.jsonl <<'END'
{"id": "m1", "outcome": "NORMALIZED", "outputs": 4}
{"id": "m3", "outcome": "NOT_RELEVANT", "reason": "auto_reply"}
END
echo '{"closure": "COMPLETE", "counts": {"NORMALIZED": 1, "NOT_RELEVANT": 1}, "profile": "mail.v2", "producer": "ingest 1.4"}' > out/summary.json
