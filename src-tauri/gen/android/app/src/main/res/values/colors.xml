<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ground">#FFF3E4CE</color>
</resources>
