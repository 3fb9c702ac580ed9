<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ground">#FF100805</color>
</resources>
