<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The window's background is the launch screen's too, and shows behind the system's bars. -->
    <style name="Theme.taverna" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/ground</item>
        <item name="android:colorBackground">@color/ground</item>
    </style>
</resources>
