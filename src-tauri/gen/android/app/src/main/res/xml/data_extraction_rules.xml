<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12. The app's own backups and its pictures stay out of the cloud: they would take the system's 25 MB. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="root" path="taverna.sqlite" />
        <include domain="root" path="taverna.sqlite-wal" />
        <include domain="root" path="taverna.commits" />
        <include domain="root" path="accounts" />
        <include domain="root" path="lasting" />
        <include domain="root" path="preferences.json" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="taverna.sqlite" />
        <include domain="root" path="taverna.sqlite-wal" />
        <include domain="root" path="taverna.commits" />
        <include domain="root" path="accounts" />
        <include domain="root" path="lasting" />
        <include domain="root" path="preferences.json" />
        <include domain="root" path="backups" />
        <include domain="root" path="pictures" />
    </device-transfer>
</data-extraction-rules>
