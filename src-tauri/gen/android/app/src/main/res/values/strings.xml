<resources>
    <string name="app_name">"Taverna"</string>
    <string name="main_activity_title">"Taverna"</string>
</resources>