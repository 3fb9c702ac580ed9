package app.taverna.companion

import android.app.PendingIntent
import android.app.Service
import android.content.Intent
import android.content.pm.ServiceInfo
import android.os.Build
import android.os.Handler
import android.os.IBinder
import android.os.Looper
import android.os.PowerManager
import androidx.core.app.NotificationChannelCompat
import androidx.core.app.NotificationCompat
import androidx.core.app.NotificationManagerCompat

private const val CHANNEL = "table"
private const val NOTIFICATION = 1

// A table that was left open must not drain the battery overnight.
private const val LONGEST_EVENING_MILLIS = 8 * 60 * 60 * 1000L

/** This service does no work. While it runs, the system neither freezes the app nor cuts off its network. */
class TableService : Service() {
  private val timer = Handler(Looper.getMainLooper())
  private val awake by lazy {
    getSystemService(PowerManager::class.java)?.newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "taverna:table")?.apply {
      setReferenceCounted(false)
    }
  }

  override fun onStartCommand(intent: Intent?, flags: Int, startId: Int): Int {
    val title = intent?.getStringExtra(Intent.EXTRA_TITLE) ?: getString(R.string.app_name)
    val channel = NotificationChannelCompat.Builder(CHANNEL, NotificationManagerCompat.IMPORTANCE_LOW).setName(title)
    NotificationManagerCompat.from(this).createNotificationChannel(channel.build())
    val open = PendingIntent.getActivity(this, 0, Intent(this, MainActivity::class.java), PendingIntent.FLAG_IMMUTABLE)
    val notification = NotificationCompat.Builder(this, CHANNEL)
      .setSmallIcon(R.mipmap.ic_launcher_monochrome)
      .setContentTitle(title)
      .setContentText(intent?.getStringExtra(Intent.EXTRA_TEXT))
      .setContentIntent(open)
      .setOngoing(true)
      .build()
    try {
      if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.Q) {
        startForeground(NOTIFICATION, notification, ServiceInfo.FOREGROUND_SERVICE_TYPE_CONNECTED_DEVICE)
      } else {
        startForeground(NOTIFICATION, notification)
      }
    } catch (refused: IllegalStateException) {
      stopSelf()
      return START_NOT_STICKY
    }
    awake?.acquire(LONGEST_EVENING_MILLIS)
    timer.removeCallbacksAndMessages(null)
    timer.postDelayed({ stopSelf() }, LONGEST_EVENING_MILLIS)
    return START_NOT_STICKY
  }

  override fun onDestroy() {
    timer.removeCallbacksAndMessages(null)
    awake?.release()
    super.onDestroy()
  }

  override fun onBind(intent: Intent?): IBinder? = null
}
